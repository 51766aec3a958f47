import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { freshParts, sealedIn } from "../../lib/chat/sealed-setup.ts";
import { reseal, seal, unseal } from "../../lib/crypto/seal.ts";
import { settingsOf } from "../../lib/runtime/env.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import { TEST_SETTINGS } from "../support/settings.ts";

const [OLD, NEW, LOST] = ["o", "n", "l"].map((letter) => ({ ENCRYPTION_KEY: letter.repeat(32) }));
const BOTH = { ...NEW, ENCRYPTION_KEY_PREVIOUS: OLD.ENCRYPTION_KEY };

test("both keys open, and only the current one seals", async () => {
  expect(await unseal(BOTH, await seal(OLD, "tea"))).toBe("tea");
  const sealed = await seal(BOTH, "tea");
  expect([await unseal(NEW, sealed), await unseal(OLD, sealed)]).toEqual(["tea", null]);
});

test("only what needs the previous key is sealed again, and what no key opens is reported", async () => {
  const [old, current, lost] = await Promise.all([OLD, NEW, LOST].map((key) => seal(key, "語")));
  const { fresh, isUnreadable } = await reseal(BOTH, [old, current]);
  expect([[...fresh.keys()], isUnreadable]).toEqual([[old], false]);
  expect(await unseal(NEW, fresh.get(old)!)).toBe("語");
  for (const text of [lost, "", "v1.!.!"])
    expect(await reseal(BOTH, [text])).toEqual({ fresh: new Map(), isUnreadable: true });
});

test("a sealed text that a caller has put in a setup is not sealed again", () => {
  const setup: any = {
    labels: { planted: "a" },
    inline_servers: [{ url: "a", target: { sealed: "a" } }],
    channels: { hooks: { callback: "b" }, relay: { callback: "b" } },
  };
  expect(sealedIn(setup)).toEqual(["a", "b"]);
  expect(freshParts(setup, new Map(Object.entries({ a: "A", b: "B" })))).toEqual({
    inline_servers: [{ url: "a", target: { sealed: "A" } }],
    channels: { hooks: { callback: "B" }, relay: { callback: "b" } },
  });
});

test("the previous key is checked and redacted as the current one is", () => {
  const env = (ENCRYPTION_KEY_PREVIOUS: string): any => ({
    ...TEST_SETTINGS,
    ENCRYPTION_KEY_PREVIOUS,
  });
  expect(() => settingsOf(env("short"))).toThrow("ENCRYPTION_KEY_PREVIOUS must have 32");
  expect(redactorFor(settingsOf(env(OLD.ENCRYPTION_KEY))).data(OLD.ENCRYPTION_KEY)).toBe(
    "[redacted]",
  );
});

/** A new entry needs a stage in rotation/places.ts, or a line in docs/secrets.md on what ends. */
const USES_OF_THE_KEY = {
  "durable-objects/upstream/oauth/consent.ts": ["stage: account"],
  "durable-objects/upstream/oauth/token-store.ts": ["stage: account", "stage: account"],
  "lib/chat/setup.ts": ["a name that is stored, and never worked out again", "stage: chat, hook"],
  "lib/crypto/archive.ts": ["both keys open a backup or an export"],
  "workers/api/backup/routes.ts": ["kept: backups", "kept: backups"],
  "workers/api/chats/transfer.ts": ["kept: exports", "kept: exports"],
  "lib/crypto/callback-secret.ts": ["ends: callback secrets", "both keys sign"],
  "lib/crypto/rotation.ts": ["names a pair of keys"],
  "lib/identity/connect-links.ts": ["ends: connect links"],
  "lib/identity/visitor-tokens.ts": ["ends: visitors' tokens"],
  "workers/api/alerts/store.ts": ["stage: alert"],
  "workers/api/assistants/definition.ts": ["stage: assistant_version"],
  "workers/api/connections/link-routes.ts": ["ends: connect links", "ends: connect links"],
  "workers/api/servers/config.ts": ["stage: server"],
  "workers/hooks/callback.ts": ["stage: chat, hook"],
  "workers/hooks/config.ts": ["stage: hook", "stage: hook"],
  "workers/mcp/questions.ts": ["ends: an MCP client's open question"],
};

test("a key rotation accounts for each place that seals a value, or derives one from the key", () => {
  const use = /\bseal(<.*>)?\(|\.ENCRYPTION_KEY\b|\bencryptionKeys\(/g;
  const found = globSync("{durable-objects,lib,workers}/**/*.ts")
    .filter((path) => path !== "lib/crypto/seal.ts")
    .map((path) => [path, readFileSync(path, "utf8").match(use)?.length])
    .filter(([, count]) => count);
  const listed = Object.entries(USES_OF_THE_KEY).map(([path, uses]) => [path, uses.length]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(listed));
});
