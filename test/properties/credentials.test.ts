import { createHmac } from "node:crypto";
import { sign } from "@octokit/webhooks-methods";
import { defaultTextMapGetter, ROOT_CONTEXT, trace } from "@opentelemetry/api";
import { parseKeyPairsIntoRecord, W3CTraceContextPropagator } from "@opentelemetry/core";
import * as fc from "fast-check";
import { Webhook } from "standardwebhooks";
import { expect } from "vitest";
import { partsOf, withHiddenParts } from "../../lib/http/hidden-url.ts";
import { type Actor, formatActor, parseActor } from "../../lib/identity/actor.ts";
import { makeVisitorToken, visitorWith } from "../../lib/identity/visitor-tokens.ts";
import { readTrace } from "../../lib/traces/context.ts";
import { CollectorHeaders, ResourceAttributes } from "../../schema/otel-settings.ts";
import { sendersFor } from "../../workers/hooks/senders.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { anyText, orRefusal, property, textOf } from "./check.ts";

const name = textOf(["a", "Z", "7", ".", "@", "-"], 6, 1);
const visitorId = fc.oneof(anyText, textOf([":", "key", "admin", "*"], 4)).filter(Boolean);

property(
  "an actor is read back as it was written, whatever a visitor's id holds",
  fc.oneof(
    fc.record({ kind: fc.constant("key"), owner: name }),
    fc.record({ kind: fc.constant("hook"), slug: name }),
    fc.record({ kind: fc.constant("schedule"), assistant: name }),
    fc.record({ kind: fc.constant("slack"), team: name, user: name }),
    fc.record({ kind: fc.constant("visitor"), owner: name, id: visitorId }),
    fc.record({ kind: fc.constant("channel"), channel: name, name: visitorId }),
  ) as fc.Arbitrary<Actor>,
  (actor) => expect(parseActor(formatActor(actor))).toEqual(actor),
);

/** A deployment whose D1 knows of nobody who is suspended. */
const env: any = {
  ...TEST_SETTINGS,
  DB: { prepare: () => ({ bind: () => ({ raw: async () => [] }) }) },
};

property(
  "a visitor's token names its visitor, and is refused with any character changed",
  fc.tuple(visitorId, fc.nat(), fc.nat(1), textOf(["A", "b", "-", "_", "+", "=", ".", " "], 1)),
  async ([visitor, place, removed, added]) => {
    const maker = { owner: "admin", actor: "key:admin", role: "admin" } as const;
    const asked = { assistant: "desk", visitor, expires_in_seconds: 600 };
    const { token } = await makeVisitorToken(env, maker, asked);
    expect(encodeURIComponent(token)).toBe(token);
    expect((await visitorWith(env, token)).visitor).toMatchObject({
      id: visitor,
      assistant: "desk",
    });

    // The last characters are those of which base64 has several spellings.
    for (const at of [place % token.length, token.length - 1, token.length]) {
      const changed = token.slice(0, at) + added + token.slice(at + removed);
      if (changed !== token)
        expect(await orRefusal(() => visitorWith(env, changed))).toEqual({
          refused: "The visitor's token is not valid.",
        });
    }
  },
  100,
);

const TIME = 1_800_000_000;

function standardHeaders(family: string) {
  return (secret: string, body: string) => ({
    [`${family}-id`]: "msg_1",
    [`${family}-timestamp`]: String(TIME),
    [`${family}-signature`]: `v1,b2xk ${new Webhook(secret).sign("msg_1", new Date(TIME * 1000), body)}`,
  });
}

/** Each sender's headers, from its own library where it has one. Some list an older signature too. */
const SIGNERS: [verify: any, sign: (secret: string, body: string) => any][] = [
  ["github", async (secret, body) => ({ "x-hub-signature-256": await sign(secret, body) })],
  ["standard", standardHeaders("webhook")],
  ["standard", standardHeaders("svix")],
  ["gitlab", standardHeaders("webhook")],
  [
    "stripe",
    (secret, body) => {
      const hex = createHmac("sha256", secret).update(`${TIME}.${body}`).digest("hex");
      return { "stripe-signature": `t=${TIME},v1=00,v1=${hex},v0=11` };
    },
  ],
];

async function isGenuine(verify: any, headers: any, body: string, secret: string) {
  const request = { headers: new Headers(headers), body: new TextEncoder().encode(body) };
  const verdicts = sendersFor(verify).map(async (sender) => sender.isGenuine(request, secret));
  return (await Promise.all(verdicts)).includes(true);
}

const secret = fc
  .uint8Array({ minLength: 24, maxLength: 40 })
  .map((key) => `whsec_${Buffer.from(key).toString("base64")}`);

property(
  "a hook takes its sender's signature only with that body, that time and that secret",
  fc.tuple(fc.constantFrom(...SIGNERS), anyText, fc.uniqueArray(secret, { minLength: 2 })),
  async ([[verify, signer], text, [own, other]]) => {
    const body = `{${text}}`;
    const headers = await signer(own, body);
    const later = JSON.parse(JSON.stringify(headers).replace(String(TIME), String(TIME + 1)));
    expect([
      await isGenuine(verify, headers, body, own),
      await isGenuine(verify, headers, `${body} `, own),
      await isGenuine(verify, headers, body, other),
      await isGenuine(verify, later, body, own),
    ]).toEqual([true, false, false, verify === "github"]);
  },
  100,
);

property(
  "no header that was made without the secret is taken, or makes the check throw",
  fc.tuple(
    textOf(["t=", "v1=", "v1,", "sha256=", "whsec_", "Bearer ", ",", " ", "1", "é"]),
    secret,
  ),
  async ([header, own]) => {
    for (const verify of ["github", "standard", "sentry", "linear", "stripe", "gitlab", "bearer"]) {
      const names = sendersFor(verify as any).map(({ proofHeader }) => proofHeader);
      const headers = [...names, "webhook-id", "svix-id"].map((each) => [each, header]);
      expect(await isGenuine(verify, headers, "{}", own)).toBe(false);
    }
  },
  50,
);

property(
  "OTEL_ pairs are read as OpenTelemetry's SDK reads them",
  fc.tuple(
    fc.dictionary(
      textOf(["a", "b", "-", "."], 5, 1),
      textOf(["a", " ", ",", "=", "%", "+", ";", "é"]).map((text) => `a${text}=`),
      { minKeys: 1, noNullPrototype: true },
    ),
    fc.constantFrom(",", " , ", ",,"),
  ),
  ([pairs, comma]) => {
    const text = Object.entries(pairs)
      .map(([key, value]) => `${key}=${encodeURIComponent(value).replaceAll("%3D", "=")}`)
      .join(comma);
    expect(parseKeyPairsIntoRecord(text)).toEqual(pairs);
    expect([CollectorHeaders.parse(text), ResourceAttributes.parse(text)]).toEqual([pairs, pairs]);
  },
);

const hex = (length: number) =>
  fc.oneof(
    { arbitrary: textOf(["0", "1", "f"], length, length), weight: 8 },
    fc.constant("0".repeat(length)),
    textOf(["0", "a", "F", "g"], length + 1, length - 1),
  );

property(
  "a traceparent is taken exactly if OpenTelemetry's SDK takes it",
  fc.tuple(hex(2), hex(32), hex(16), hex(2), fc.constantFrom("", "", " ", "-more", "x")),
  ([version, traceId, spanId, flags, rest]) => {
    const carrier = { traceparent: `${version}-${traceId}-${spanId}-${flags}${rest}` };
    const theirs = trace.getSpanContext(
      new W3CTraceContextPropagator().extract(ROOT_CONTEXT, carrier, defaultTextMapGetter),
    );
    const ours = readTrace({ OTEL_EXPORTER_OTLP_ENDPOINT: "https://a.test" } as any, carrier);
    expect(ours?.traceparent).toBe(theirs && `00-${theirs.traceId}-${theirs.spanId}-${flags}`);
  },
);

const url = textOf(["a.test", "b.test", "/", "\\", "@", ":", "?", "#", ".", "https://"], 6).map(
  (rest) => `https://${rest}`,
);

property(
  "a URL's parts add up to it, and its hidden parts go to no other host",
  url,
  (edited) => {
    expect(Object.values(partsOf(edited)).join("")).toBe(edited);
    const filled = withHiddenParts(edited, "https://me:hidden@a.test/?key=hidden");
    if (filled !== edited) expect(new URL(filled).host).toBe("a.test");
  },
  1000,
);
