// The route that senders post to. It checks the signature, reads and evaluates the event, and
// answers once the event is stored or turned away.

import { currentPauses } from "../../lib/chat/pauses.ts";
import type { SignedRequest } from "../../lib/crypto/standard-webhooks.ts";
import { readBody } from "../../lib/http/input.ts";
import { outlastClient, type RequestContext, route } from "../../lib/http/route.ts";
import { notFound, Refusal } from "../../lib/runtime/refusal.ts";
import { HookReceipt, MAX_HOOK_BODY_BYTES } from "../../schema/hooks.ts";
import { covers } from "../../schema/pause.ts";
import { accept } from "./accept.ts";
import { type OpenHook, openHook } from "./config.ts";
import { type Intake, logEntry, record } from "./delivery-log.ts";
import { evaluate } from "./evaluate.ts";
import { decodeBody, type HookEvent, parsePayload, visibleHeaders } from "./event.ts";
import { countRejection } from "./rejections.ts";
import { type Sender, sendersFor } from "./senders.ts";
import type { LogEntry, Verdict } from "./store/deliveries.ts";
import { cachedHook } from "./store/hooks.ts";

/** The sender that the request proves to be from. Any other request is refused. */
async function identify(
  context: RequestContext,
  hook: OpenHook,
  request: SignedRequest,
): Promise<Sender> {
  const senders = sendersFor(hook.rules.verify);
  for (const sender of senders) if (await sender.isGenuine(request, hook.secret)) return sender;

  const names = senders.map(({ proofHeader }) => proofHeader);
  const given = names.filter((name) => request.headers.has(name));
  countRejection(context, hook.id, given.length > 0 ? "wrong_signature" : "no_signature");
  const problem =
    given.length > 0
      ? `${given.join(" or ")} does not match this hook's secret`
      : `${names.join(" or ")} is missing`;
  throw new Refusal(401, "bad_signature", `The header ${problem}.`);
}

/** Refuses a body that cannot be read, and an event that is not recent. */
async function readEvent(
  intake: Intake,
  body: Uint8Array,
): Promise<{ event: HookEvent; entry: LogEntry }> {
  const { request, hook, sender } = intake;
  const text = decodeBody(body);
  const event: HookEvent = {
    payload: null,
    headers: visibleHeaders(request.headers, [sender]),
  };
  try {
    event.payload = parsePayload(text, request.headers.get("content-type") ?? "");
  } catch (error) {
    if (error instanceof Refusal) {
      const verdict: Verdict = { outcome: "invalid", detail: error.message };
      await record(intake, await logEntry(intake, event, text), verdict);
    }
    throw error;
  }
  if (sender.isFresh?.(event, request.headers) === false) {
    countRejection(intake, hook.id, "stale");
    throw new Refusal(
      401,
      "stale_request",
      "The request's timestamp is missing or too far from now.",
    );
  }
  return { event, entry: await logEntry(intake, event, text) };
}

async function take(intake: Intake, body: Uint8Array): Promise<HookReceipt> {
  const { event, entry } = await readEvent(intake, body);
  const evaluated = evaluate(intake.hook, event);
  const { outcome, detail } = evaluated;
  if (outcome === "accepted") {
    // Side by side, so that the sender waits for no further round trip.
    const [receipt, pauses] = await Promise.all([
      accept(intake, entry, evaluated),
      currentPauses(intake.env),
    ]);
    const pause = pauses.find((each) => covers(each, intake.hook.setup.assistant ?? null));
    return { ...receipt, pause: pause && { since: pause.since } };
  }

  await record(intake, entry, { outcome, detail });
  if (outcome === "invalid") throw new Refusal(400, "blank_prompt", detail ?? "");
  return { chat_id: null, delivery_id: entry.id, outcome };
}

async function answer(context: RequestContext, slug: string): Promise<Response> {
  const { env, settings, request } = context;
  // The body is read at once: what is unread when the sender hangs up is gone.
  const reading = readBody(request, MAX_HOOK_BODY_BYTES);
  const [config] = await Promise.all([cachedHook(env, slug), reading.catch(() => {})]);
  if (!config) throw notFound("hook");
  const hook = await openHook(settings, config);
  const body = await reading.catch((error: unknown) => {
    if (error instanceof Refusal) countRejection(context, hook.id, "oversized");
    throw error;
  });
  const sender = await identify(context, hook, { headers: request.headers, body });
  const receipt = await take({ ...context, hook, sender }, body);
  return Response.json(receipt, { status: sender.status ?? 202 });
}

export const intakeRoute = route({
  method: "POST",
  path: "/hooks/:slug",
  access: "open",
  summary: "Take an event that is signed with the hook's secret",
  response: HookReceipt,
  status: 202,
  // Sentry hangs up after one second, and does not try again.
  handle: (context) => outlastClient(context.ctx, answer(context, context.params.slug)),
});
