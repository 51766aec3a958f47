import { readBody } from "../../lib/http/input.ts";
import { route } from "../../lib/http/route.ts";
import { notFound, Refusal } from "../../lib/refusal.ts";
import { HookReceipt, MAX_HOOK_BODY_BYTES } from "../../schema/hooks.ts";
import { accept } from "./accept.ts";
import { assess } from "./assess.ts";
import { openHook } from "./config.ts";
import { type Intake, logEntry, record } from "./delivery-log.ts";
import { decodeBody, type HookEvent, parsePayload, visibleHeaders } from "./event.ts";
import { countRejection } from "./rejections.ts";
import { senderFor } from "./senders.ts";
import type { LogEntry, Verdict } from "./store/deliveries.ts";
import { cachedHook } from "./store/hooks.ts";

/** Reads the request, and refuses it unless it is from the hook's sender, and recent. */
async function authenticate(intake: Intake): Promise<{ event: HookEvent; entry: LogEntry }> {
  const { request, hook, sender } = intake;
  const body = await readBody(request, MAX_HOOK_BODY_BYTES).catch((error: unknown) => {
    if (error instanceof Refusal) countRejection(intake, hook.id, "oversized");
    throw error;
  });
  if (!(await sender.isGenuine({ headers: request.headers, body }, hook.secret))) {
    countRejection(intake, hook.id, "forged");
    const problem = request.headers.has(sender.proofHeader)
      ? "does not match this hook's secret"
      : "is missing";
    throw new Refusal(401, "bad_signature", `The header ${sender.proofHeader} ${problem}.`);
  }

  const text = decodeBody(body);
  const event: HookEvent = {
    payload: null,
    headers: visibleHeaders(request.headers, sender.proofHeader),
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
  if (sender.isFresh?.(event) === false) {
    countRejection(intake, hook.id, "stale");
    throw new Refusal(
      401,
      "stale_request",
      "The request's timestamp is missing or too far from now.",
    );
  }
  return { event, entry: await logEntry(intake, event, text) };
}

async function take(intake: Intake): Promise<HookReceipt> {
  const { event, entry } = await authenticate(intake);
  const assessed = assess(intake.hook, event);
  const { outcome, detail } = assessed;
  if (outcome === "accepted") return accept(intake, entry, assessed);

  await record(intake, entry, { outcome, detail });
  if (outcome === "invalid") throw new Refusal(400, "blank_prompt", detail ?? "");
  return { chat_id: null, delivery_id: entry.id, outcome };
}

export const intakeRoute = route({
  method: "POST",
  path: "/hooks/:slug",
  access: "open",
  summary: "Take an event that is signed with the hook's secret",
  response: HookReceipt,
  status: 202,
  async handle(context) {
    const config = await cachedHook(context.env, context.params.slug);
    if (!config) throw notFound("hook");
    const hook = await openHook(context.settings, config);
    const sender = senderFor(hook.rules.verify);
    const receipt = await take({ ...context, hook, sender });
    return Response.json(receipt, { status: sender.status ?? 202 });
  },
});
