import { chatObject } from "../../../lib/chat/client.ts";
import { askScheduler } from "../../../lib/chat/services.ts";
import { IDEMPOTENCY_HEADER, idempotencyKey } from "../../../lib/chat/submissions.ts";
import { isChatId, randomChatId } from "../../../lib/crypto/ids.ts";
import { announce } from "../../../lib/db/audit.ts";
import { findIndexed, listSchedules } from "../../../lib/db/schedules.ts";
import { NoBody } from "../../../lib/http/input.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { route } from "../../../lib/http/route.ts";
import { maySeeRecordsOf, visibleOwner } from "../../../lib/identity/roles.ts";
import { mayManageTeamSchedules } from "../../../lib/identity/schedules.ts";
import { conflict, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import type { ScheduleChange } from "../../../lib/runtime/schedule-api.ts";
import {
  parseScheduleId,
  Schedule,
  type ScheduleAddress,
  SchedulePage,
  ScheduleQuery,
  StartedRun,
  UpdateSchedule,
} from "../../../schema/schedules.ts";
import type { IndexedSchedule } from "../../../schema/tables/d1/schedules.ts";
import { dropSchedule } from "../assistants/store.ts";
import { catchUp } from "./reconcile.ts";
import { describeSchedules } from "./view.ts";

type Context = CallerContext & { params: { id: string } };

/** A schedule that is not the caller's looks like one that does not exist. */
function addressOf({ caller, params }: Context): ScheduleAddress {
  const address = parseScheduleId(params.id);
  const isReachable =
    address?.kind === "chat" ? isChatId(address.chat_id) : mayManageTeamSchedules(caller);
  if (!address || !isReachable) throw notFound("schedule");
  return address;
}

async function changeInChat(
  { env, caller }: Context,
  { chat_id, number }: ScheduleAddress & { kind: "chat" },
  change: ScheduleChange,
): Promise<IndexedSchedule> {
  const answer = await chatObject({ env, chatId: chat_id }).changeSchedule(caller, number, change);
  if ("value" in answer) return answer.value;
  const { status, code, message } = answer.refusal;
  throw status === 404 ? notFound("schedule") : new Refusal(status, code, message);
}

async function describeOne(context: Context, row: IndexedSchedule): Promise<Schedule> {
  return (await describeSchedules(context, [row]))[0] as Schedule;
}

export const scheduleRoutes = [
  route({
    method: "GET",
    path: "/api/schedules",
    access: "member",
    summary: "List the schedules of assistants and chats. A member gets those of their own chats",
    query: ScheduleQuery,
    response: SchedulePage,
    async handle(context) {
      const { env, caller, query } = context;
      const incomplete = !(await catchUp(context));
      const { page, next_cursor } = await listSchedules(env, query, visibleOwner(caller));
      return { schedules: await describeSchedules(context, page), next_cursor, incomplete };
    },
  }),

  route({
    method: "GET",
    path: "/api/schedules/:id",
    access: "member",
    summary: "Describe a schedule",
    response: Schedule,
    async handle(context) {
      const row = await findIndexed(context.env, context.params.id);
      if (!row || !maySeeRecordsOf(context.caller, row.owner)) throw notFound("schedule");
      return describeOne(context, row);
    },
  }),

  route({
    method: "PATCH",
    path: "/api/schedules/:id",
    access: "member",
    summary: "Pause or resume a schedule",
    body: UpdateSchedule,
    response: Schedule,
    async handle(context) {
      const { env, body } = context;
      const address = addressOf(context);
      if (address.kind !== "chat")
        await announce(context, {
          action: `schedule.${body.paused ? "pause" : "resume"}`,
          target: context.params.id,
        });
      const row = await (address.kind === "chat"
        ? changeInChat(context, address, body.paused ? "pause" : "resume")
        : askScheduler({ env, slug: address.slug }, "pauseSchedule", {
            name: address.name,
            paused: body.paused,
          }));
      return describeOne(context, row);
    },
  }),

  route({
    method: "DELETE",
    path: "/api/schedules/:id",
    access: "member",
    summary: "Delete a schedule. For an assistant's, that makes a new version without it",
    body: NoBody,
    status: 204,
    async handle(context) {
      const address = addressOf(context);
      if (address.kind === "chat") await changeInChat(context, address, "delete");
      else await dropSchedule(context, address);
    },
  }),

  route({
    method: "POST",
    path: "/api/schedules/:id/run",
    access: "admin",
    summary: "Run an assistant's schedule now, and leave its next time as it is",
    headers: IDEMPOTENCY_HEADER,
    body: NoBody,
    status: 202,
    response: StartedRun,
    handle(context) {
      const { env, request } = context;
      const address = addressOf(context);
      if (address.kind === "chat") {
        const message = "Only an assistant's schedule can be run now. Send the chat a message.";
        throw conflict("not_an_assistants", message);
      }
      return askScheduler({ env, slug: address.slug }, "runSchedule", {
        name: address.name,
        key: idempotencyKey(request) ?? randomChatId(),
        origin: new URL(request.url).origin,
      });
    },
  }),
];
