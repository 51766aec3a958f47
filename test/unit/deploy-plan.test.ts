import { expect, test } from "vitest";
import { type Account, EMPTY_ACCOUNT } from "../../cli/deploy/account.ts";
import { describePlan, makePlan } from "../../cli/deploy/plan.ts";
import { addressAmong } from "../../cli/deploy/upload.ts";

const WORKER = { config: "wrangler.toml", name: "planned", hasAi: true, database: { name: "db" } };

function plan(vars: Record<string, unknown>, account: Partial<Account> = {}) {
  return makePlan({ ...WORKER, vars }, { ...EMPTY_ACCOUNT, ...account });
}

test("only the secrets that are missing are made, and never the same twice", () => {
  const [token, key] = plan({}).secrets;
  expect([token.name, key.name]).toEqual(["ADMIN_TOKEN", "ENCRYPTION_KEY"]);
  expect(new Set([token.value, key.value, plan({}).secrets[0].value]).size).toBe(3);
  expect(plan({}, { secrets: ["ENCRYPTION_KEY"] }).secrets).toMatchObject([
    { name: "ADMIN_TOKEN" },
  ]);
  expect(plan({ ADMIN_TOKEN: "t".repeat(32) }, { secrets: ["ENCRYPTION_KEY"] }).secrets).toEqual(
    [],
  );
});

test("a new ENCRYPTION_KEY for a database that is there already comes with a warning", () => {
  const steps = (hasDatabase: boolean) =>
    describePlan({ ...WORKER, vars: {} }, plan({}, { hasDatabase })).join();
  expect(steps(true)).toContain("stay unreadable");
  expect(steps(false)).not.toContain("stay unreadable");
});

test.each([
  [{ TOOL_SEARCH: "sometimes" }, {}, "TOOL_SEARCH must be auto, on or off"],
  [{}, { vars: { DEBUG_RETENTION_DAYS: "0" } }, "DEBUG_RETENTION_DAYS must be a whole number"],
  [{ MODEL: "openai/any" }, {}, "which needs OPENAI_API_KEY"],
  [{ OPENAI_API_KEY: "var" }, { secrets: ["OPENAI_API_KEY"] }, "OPENAI_API_KEY is a secret"],
  [{ SYSTEM_PROMPT: "é".repeat(2600) }, {}, "SYSTEM_PROMPT is larger than"],
])("bad settings are not deployed: case %#", (vars, account, problem) => {
  expect(() => plan(vars, account)).toThrow(problem);
});

test("a setting may rest on a secret, a binding or a var of the dashboard", () => {
  const vars = {
    MODEL: "compatible/any",
    FALLBACK_MODEL: "openai/any",
    TITLE_MODEL: "workers-ai/any",
  };
  const account = {
    secrets: ["COMPATIBLE_BASE_URL", "CONTEXT_WINDOW"],
    vars: { OPENAI_API_KEY: "key", MODEL: "replaced by the config" },
  };
  expect(() => plan(vars, account)).not.toThrow();
});

test("PUBLIC_URL is set only for Slack, and only where nobody has set it", () => {
  const slack = ["SLACK_BOT_TOKEN"];
  expect(plan({}, { secrets: slack }).setPublicUrl).toBe(true);
  expect(plan({}).setPublicUrl).toBe(false);
  expect(plan({}, { secrets: [...slack, "PUBLIC_URL"] }).setPublicUrl).toBe(false);
  expect(plan({ PUBLIC_URL: "https://example.com" }, { secrets: slack }).setPublicUrl).toBe(false);
});

test.each([
  [["https://a.b.workers.dev", "schedule: 17 * * * *"], "https://a.b.workers.dev"],
  [["https://a.b.workers.dev", "chat.example.com (custom domain)"], "https://chat.example.com"],
  [["example.com/* (zone name: example.com)"], "https://example.com"],
  [["example.com/chat/*", "*.example.com/*", "schedule: 17 * * * *"], undefined],
  [["chat.example.com (custom domain) [production: disabled]"], undefined],
])("the address among %j is %s", (targets, address) => {
  expect(addressAmong(targets)).toBe(address);
});
