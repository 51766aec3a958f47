// Puts a chat's writing calls, approvals and deletion in the audit trail. Each event is stored in
// the commit that stores the deed, with its id, so a crash neither loses nor doubles it.

import { auditEvent, type Deed, storeEvent } from "../../../../lib/db/audit.ts";
import { rethrowD1Error } from "../../../../lib/db/database.ts";
import { sponsorOf } from "../../../../lib/identity/actor.ts";
import { SYSTEM_ACTOR } from "../../../../schema/audit.ts";
import type { TurnState } from "../../../../schema/chat-state.ts";
import type { JsonObject } from "../../../../schema/common.ts";
import type { StoredEvent } from "../../../../schema/tables/d1/audit.ts";
import type { Chat } from "../../core/chat.ts";
import type { HookEvent } from "../../core/hooks.ts";
import { D1, type PublishJob } from "../../core/publish.ts";
import { Recorder, VISIBLE_AFTER_MS } from "../../core/run.ts";
import type { Feature } from "../feature.ts";

const DESTINATION = "audit";

interface AuditJob {
  type: "audit";
  event: StoredEvent;
}

function jobFor(chat: Chat, actor: string, deed: Deed): AuditJob {
  return { type: "audit", event: auditEvent(actor, deed, { at: chat.clock.now() }) };
}

/** Where a call was made. Its input is left to the transcript, since it may quote a message. */
function placeOf({ config }: Chat, { run }: TurnState, call_id: string): JsonObject {
  return {
    chat_id: config.id,
    run_id: run.id,
    call_id,
    assistant: config.assistant ?? undefined,
    parent_id: config.parent_id ?? undefined,
  };
}

function jobAfter(chat: Chat, event: HookEvent): AuditJob | undefined {
  if (event.type === "call_started" && !event.tool.read_only) {
    const { turn, call_id, tool, approved_by } = event;
    const detail = {
      ...placeOf(chat, turn, call_id),
      server: tool.server ?? undefined,
      on_behalf_of: sponsorOf(turn.actor),
      approved_by,
    };
    return jobFor(chat, turn.actor, { action: "tool.call", target: tool.name, detail });
  }
  if (event.type === "decided") {
    const { turn, call_id, tool, decision, by } = event;
    const detail = { ...placeOf(chat, turn, call_id), decision, on_behalf_of: turn.actor };
    return jobFor(chat, by ?? SYSTEM_ACTOR, { action: "approval.decide", target: tool, detail });
  }
  if (event.type === "answered") {
    const { turn, call_id, tool, action, by } = event;
    const detail = { ...placeOf(chat, turn, call_id), answer: action, on_behalf_of: turn.actor };
    return jobFor(chat, by ?? SYSTEM_ACTOR, { action: "question.answer", target: tool, detail });
  }
  if (event.type === "grant_revoked") {
    const detail = { chat_id: chat.config.id, on_behalf_of: event.actor };
    return jobFor(chat, event.by, { action: "approval.revoke", target: event.tool, detail });
  }
  if (event.type === "imported") {
    const { id, owner } = chat.config;
    return jobFor(chat, event.by, { action: "chat.import", target: id, detail: { owner } });
  }
  if (event.type === "delivery_handled") {
    const { how, run_id, channels, by } = event;
    const detail = { chat_id: chat.config.id, channels };
    return jobFor(chat, by, { action: `delivery.${how}`, target: run_id, detail });
  }
}

/** A young turn is published as it ends, waits or turns slow, so its calls need no job of their own. */
function isPublishedSoon({ clock }: Chat, event: HookEvent): boolean {
  return (
    event.type === "call_started" &&
    new Recorder(event.turn.run, clock).elapsed() < VISIBLE_AFTER_MS
  );
}

/** The jobs for every event that D1 does not have yet. */
function unwritten({ outbox, state }: Chat): AuditJob[] {
  const published = outbox.waiting<PublishJob>(D1, Infinity).flatMap(({ events = [] }) => events);
  const held = [...published, ...(state.held_events ?? [])];
  return [
    ...outbox.waiting<AuditJob>(DESTINATION, Infinity),
    ...held.map((event): AuditJob => ({ type: "audit", event })),
  ];
}

export const audit: Feature = {
  inChat: (chat) => ({
    onEvent(event) {
      if (event.type === "deleting" && !chat.config.client?.is_side) {
        const { id, owner } = chat.config;
        const deed: Deed = { action: "chat.delete", target: id, detail: { owner } };
        for (const job of [...unwritten(chat), jobFor(chat, event.by, deed)])
          event.leave(job, DESTINATION);
      }
      const job = jobAfter(chat, event);
      if (job && isPublishedSoon(chat, event))
        chat.commit((state) => (state.held_events ??= []).push(job.event));
      else if (job) chat.post(job, { to: DESTINATION });
    },
    jobs: {
      audit: ({ event }: AuditJob) => storeEvent(chat.env, event).catch(rethrowD1Error),
    },
  }),
};
