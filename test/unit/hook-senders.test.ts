import { expect, test } from "vitest";
import { keyAfter } from "../../workers/hooks/recurrence.ts";
import { sendersFor } from "../../workers/hooks/senders.ts";

const SECRET = "whsec_ZHVubGluLXRlc3Qtc2VjcmV0";
const BODY = new TextEncoder().encode('{"id":"evt_1","text":"Grüße"}');
/** From `generateTestHeaderString` of stripe 23, and `Webhook.sign` of svix 2.8. */
const STRIPE = "t=1790000000,v1=7e4ca9314b1e03d47650cbd05f856be9c6441e17661db37075053b1a5e515dc8";
const SVIX = "v1,BvuqgShbQbf90h2tXbmU3XdDieDS+dPvj/gP4Nl8TZs=";
const signedAs = (family: string) => ({
  [`${family}-id`]: "msg_1",
  [`${family}-timestamp`]: "1790000000",
  [`${family}-signature`]: SVIX,
});

async function passes(verify: any, headers: Record<string, string>, secret = SECRET) {
  const request = { headers: new Headers(headers), body: BODY };
  const verdicts = sendersFor(verify).map(async (sender) => sender.isGenuine(request, secret));
  return (await Promise.all(verdicts)).includes(true);
}

test.for([
  [STRIPE, true],
  [`${STRIPE.replace("v1=", "v1=00,v1=")},v0=00`, true],
  [STRIPE.replace("v1=", "v0="), false],
  [STRIPE.replace("t=179", "t=180"), false],
  [STRIPE.replace(/t=\d+,/, ""), false],
] as const)("Stripe's header %s passes: %s", async ([header, expected]) => {
  expect(await passes("stripe", { "stripe-signature": header })).toBe(expected);
});

test("Svix's signature passes, but not with an id under the other name", async () => {
  expect(await passes("standard", signedAs("svix"))).toBe(true);
  const mixed = { ...signedAs("svix"), "svix-id": "msg_2", "webhook-id": "msg_1" };
  expect(await passes("standard", mixed)).toBe(false);
});

test("a GitLab that sends both of its proofs passes with either secret, and no other", async () => {
  const both = { ...signedAs("webhook"), "x-gitlab-token": "plain token!" };
  expect(await passes("gitlab", both)).toBe(true);
  expect(await passes("gitlab", both, "plain token!")).toBe(true);
  expect(await passes("gitlab", both, "no base64!")).toBe(false);
});

test("the same body is a repeat after a minute, and a new event after a day", () => {
  const previous = { id: "2", key: "down/1", received_at: 0 };
  expect(keyAfter(previous, { id: "3", key: "down", received_at: 60_000 })).toBe("down/1");
  expect(keyAfter(previous, { id: "3", key: "down", received_at: 86_400_000 })).toBe("down/2");
});
