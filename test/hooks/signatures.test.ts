import { createHmac, randomBytes } from "node:crypto";
import { sign } from "@octokit/webhooks-methods";
import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { addHook, asked, SECRET } from "./support.ts";

const world = useDunlin();

const STANDARD_SECRET = `whsec_${randomBytes(32).toString("base64")}`;
const OTHER_SECRET = `whsec_${randomBytes(32).toString("base64")}`;

function hmac(secret: string, body: string | Uint8Array, encoding: "hex" | "base64" = "hex") {
  return createHmac("sha256", secret).update(body).digest(encoding);
}

function standardHeaders(secret: string, body: string, { id = "msg_1", at = new Date() } = {}) {
  return {
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(at.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign(id, at, body),
  };
}

function stripeHeaders(secret: string, body: string, at = Date.now()) {
  const time = Math.floor(at / 1000);
  return { "Stripe-Signature": `t=${time},v1=${hmac(secret, `${time}.${body}`)}` };
}

function svixHeaders(...given: Parameters<typeof standardHeaders>) {
  const headers = Object.entries(standardHeaders(...given));
  return Object.fromEntries(
    headers.map(([name, value]) => [name.replace("webhook", "svix"), value]),
  );
}

const SENDERS: [string, unknown, (secret: string, body: string) => object | Promise<object>][] = [
  ["github", "github", async (key, body) => ({ "X-Hub-Signature-256": await sign(key, body) })],
  ["standard", "standard", standardHeaders],
  ["Svix", "standard", svixHeaders],
  ["stripe", "stripe", stripeHeaders],
  ["GitLab's token", "gitlab", (key) => ({ "X-Gitlab-Token": key })],
  ["GitLab's signature", "gitlab", standardHeaders],
  ["sentry", "sentry", (key, body) => ({ "Sentry-Hook-Signature": hmac(key, body) })],
  ["linear", "linear", (key, body) => ({ "Linear-Signature": hmac(key, body) })],
  ["bearer", "bearer", (key) => ({ Authorization: `Bearer ${key}` })],
  [
    "a base64 HMAC",
    { header: "X-Shop-Hmac", encoding: "base64" },
    (key, body) => ({ "x-shop-hmac": hmac(key, body, "base64") }),
  ],
  [
    "one of several prefixed HMACs",
    { header: "x-pager", prefix: "v1=" },
    (key, body) => ({ "x-pager": `v1=${hmac("old", body)},v1=${hmac(key, body).toUpperCase()}` }),
  ],
];

describe.each(SENDERS)("a hook that verifies %s", (name, verify, headersFor) => {
  const payload = (text: string) => JSON.stringify({ text, webhookTimestamp: Date.now() }, null, 1);

  test("starts one turn for a signed event and its redelivery", async () => {
    const hook = await addHook(world, { verify, secret: STANDARD_SECRET });
    const body = payload("Grüße 🐦");
    const first = await hook.post(body, await headersFor(STANDARD_SECRET, body));
    expect(first).toMatchObject({ status: name === "linear" ? 200 : 202, outcome: "accepted" });
    const again = await hook.post(body, await headersFor(STANDARD_SECRET, body));
    expect(again).toMatchObject({ outcome: "duplicate", chat_id: first.chat_id });
    await hook.until("started", "duplicate");
    expect(await asked(world, first.chat_id)).toEqual(["Grüße 🐦"]);
  });

  test("refuses forged requests, and only counts them", async () => {
    const hook = await addHook(world, { verify, secret: STANDARD_SECRET });
    const body = payload("forged");
    const answers = [
      await hook.post(body),
      await hook.post(body, await headersFor(OTHER_SECRET, body)),
    ];
    if (name !== "bearer" && name !== "GitLab's token")
      answers.push(await hook.post(`${body} `, await headersFor(STANDARD_SECRET, body)));
    for (const answer of answers)
      expect(answer).toMatchObject({ status: 401, error: { code: "bad_signature" } });
    await expect.poll(async () => (await hook.get()).rejected.forged).toBe(answers.length);
    expect([await hook.log(), await hook.chats(), world.model.requests]).toEqual([[], [], []]);
  });
});

test("GitHub's published test vector passes", async () => {
  const hook = await addHook(world, {
    secret: "It's a Secret to Everybody",
    prompt: "{{$payload}}",
  });
  const { chat_id } = await hook.post("Hello, World!", {
    "content-type": "text/plain",
    "x-hub-signature-256":
      "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17",
  });
  expect(await asked(world, chat_id)).toEqual(["Hello, World!"]);
});

test("the signature is of the bytes, whatever their encoding", async () => {
  const hook = await addHook(world, { verify: "sentry" });
  const bodies = {
    "with a mark é": Buffer.from('\ufeff{"text":"with a mark é"}\r\n'),
    "wide é": Buffer.from('\ufeff{"text":"wide é"}', "utf16le"),
    "latin é": Buffer.from('{"text":"latin é"}', "latin1"),
  };
  for (const [text, body] of Object.entries(bodies)) {
    const { chat_id } = await hook.post(body, { "sentry-hook-signature": hmac(SECRET, body) });
    expect(await asked(world, chat_id)).toEqual([text]);
  }
});

describe("a signed time", () => {
  const stale = { status: 401, error: { code: "stale_request" } };

  test("must be within five minutes for Standard Webhooks", async () => {
    const hook = await addHook(world, { verify: "standard", secret: STANDARD_SECRET });
    const body = '{"text":"late"}';
    for (const minutes of [-7, 7]) {
      const at = new Date(Date.now() + minutes * 60_000);
      expect(await hook.post(body, standardHeaders(STANDARD_SECRET, body, { at }))).toMatchObject(
        stale,
      );
    }
    await expect
      .poll(async () => (await hook.get()).rejected)
      .toMatchObject({ stale: 2, forged: 0 });
    expect([await hook.log(), await hook.chats()]).toEqual([[], []]);
  });

  test.for([
    ["standard", (body: string, at: Date) => svixHeaders(STANDARD_SECRET, body, { at })],
    ["gitlab", (body: string, at: Date) => standardHeaders(STANDARD_SECRET, body, { at })],
    ["stripe", (body: string, at: Date) => stripeHeaders(STANDARD_SECRET, body, at.getTime())],
  ] as const)("must be within five minutes for %s", async ([verify, headersAt]) => {
    const hook = await addHook(world, { verify, secret: STANDARD_SECRET });
    const body = '{"text":"late"}';
    const post = (ago: number) => hook.post(body, headersAt(body, new Date(Date.now() - ago)));
    expect(await post(360_000)).toMatchObject(stale);
    expect(await post(240_000)).toMatchObject({ outcome: "accepted" });
  });

  test("must be there and within a minute for Linear", async () => {
    const hook = await addHook(world, { verify: "linear" });
    for (const webhookTimestamp of [Date.now() - 90_000, undefined, "soon"]) {
      const body = JSON.stringify({ text: "late", webhookTimestamp });
      expect(await hook.post(body, { "linear-signature": hmac(SECRET, body) })).toMatchObject(
        stale,
      );
    }
    expect([await hook.log(), await hook.chats()]).toEqual([[], []]);
  });
});

describe("an event is known again", () => {
  test("by its webhook-id, beside a signature under a rotated secret", async () => {
    const hook = await addHook(world, { verify: "standard", secret: STANDARD_SECRET });
    const body = '{"text":"same"}';
    for (const id of ["msg_a", "msg_b", "msg_a"]) {
      const headers = standardHeaders(STANDARD_SECRET, body, { id });
      const old = standardHeaders(OTHER_SECRET, body, { id })["webhook-signature"];
      await hook.post(body, {
        ...headers,
        "webhook-signature": `${old} ${headers["webhook-signature"]}`,
      });
    }
    await hook.until("started", "started", "duplicate");
  });

  test("by Stripe's id, though a retry has another body", async () => {
    const hook = await addHook(world, { verify: "stripe" });
    for (const [pending_webhooks, id] of ["evt_a", "evt_b", "evt_a"].entries()) {
      const body = JSON.stringify({ id, type: "invoice.paid", text: "paid", pending_webhooks });
      await hook.post(body, stripeHeaders(SECRET, body));
    }
    await hook.until("started", "started", "duplicate");
    expect((await hook.log())[0]).toMatchObject({ sender_id: "evt_a", event: "invoice.paid" });
  });

  test("when Linear retries it with a new timestamp", async () => {
    const hook = await addHook(world, { verify: "linear" });
    for (const webhookTimestamp of [Date.now() - 1000, Date.now()]) {
      const body = JSON.stringify({ text: "retried", webhookTimestamp });
      await hook.post(body, { "linear-signature": hmac(SECRET, body) });
    }
    await hook.until("started", "duplicate");
  });

  test("by a bearer's Idempotency-Key, which lets one body fire twice", async () => {
    const hook = await addHook(world, { verify: "bearer" });
    for (const key of ["monday", "tuesday", "monday"])
      await hook.post('{"text":"report"}', {
        authorization: `Bearer ${SECRET}`,
        "idempotency-key": key,
      });
    await hook.until("started", "started", "duplicate");
  });
});

describe("a monitor that gives no delivery id", () => {
  async function monitor(options: object) {
    const hook = await addHook(world, { verify: "bearer", ...options });
    const report = async (text: string) => {
      const body = JSON.stringify({ text });
      const proofs = { authorization: `Bearer ${SECRET}`, "x-mac": hmac(SECRET, body) };
      return (await hook.post(body, proofs)).outcome;
    };
    return async (...texts: string[]) => {
      const outcomes: string[] = [];
      for (const text of texts) outcomes.push(await report(text));
      return outcomes.join(" ");
    };
  }

  test.for([{}, { chat_key: "site" }, { verify: { header: "x-mac" } }])(
    "fires for each change and not for a repeat, with %j",
    async (options) => {
      const report = await monitor(options);
      expect(await report("down", "up", "down", "down", "down", "up")).toBe(
        "accepted accepted accepted duplicate duplicate accepted",
      );
    },
  );

  test("fires again after an event that was filtered, and remembers across restarts", async () => {
    const report = await monitor({ when: { text: "down" } });
    expect(await report("down", "up")).toBe("accepted filtered");
    await world.restart();
    expect(await report("down")).toBe("accepted");
    await world.restart();
    expect(await report("down")).toBe("duplicate");
  });

  test("fires once for copies that arrive together", async () => {
    const report = await monitor({});
    await report("down", "up");
    const outcomes = await Promise.all(Array.from({ length: 8 }, () => report("down")));
    expect(outcomes.filter((outcome) => outcome === "accepted")).toHaveLength(1);
  });

  test("loses no change while the log is down", async () => {
    const report = await monitor({});
    await report("down");
    await world.breakTable("hook_deliveries");
    expect(await report("up", "down", "down")).toBe("accepted accepted duplicate");
  });
});

test("a body past 2 MiB is refused and only counted, even with a good signature", async () => {
  const hook = await addHook(world);
  const answer = await hook.send({ text: "x".repeat(2 * 1024 * 1024) });
  expect(answer).toMatchObject({
    status: 413,
    error: { message: expect.stringContaining("2 MiB") },
  });
  await expect.poll(async () => (await hook.get()).rejected.oversized).toBe(1);
  expect([await hook.log(), await hook.chats()]).toEqual([[], []]);
});

test("a new secret replaces the old one at once", async () => {
  const hook = await addHook(world, { verify: "bearer" });
  const post = async (key: string) =>
    (await hook.post('{"text":"hi"}', { authorization: `Bearer ${key}` })).status;
  expect(await post(SECRET)).toBe(202);
  await hook.change({ secret: "another-secret" });
  expect([await post(SECRET), await post("another-secret")]).toEqual([401, 202]);
});
