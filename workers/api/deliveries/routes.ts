import { type ChatAddress, chatObject } from "../../../lib/chat/client.ts";
import { IDEMPOTENCY_HEADER, idempotencyKey } from "../../../lib/chat/submissions.ts";
import { listUndelivered } from "../../../lib/db/failed-deliveries.ts";
import { NoBody } from "../../../lib/http/input.ts";
import { route } from "../../../lib/http/route.ts";
import { visibleOwner } from "../../../lib/identity/roles.ts";
import { fromAnswer, Refusal } from "../../../lib/runtime/refusal.ts";
import { WaitQuery } from "../../../schema/chat-requests.ts";
import { Redelivery, UndeliveredPage, UndeliveredQuery } from "../../../schema/deliveries.ts";
import { requireRun } from "../runs/routes.ts";

/** A run's chat, and the channels that it shows as failed. */
async function failuresOf(
  asker: Omit<ChatAddress, "chatId">,
  runId: string,
): Promise<{ chatId: string; channels: string[] }> {
  const { chat_id, summary } = await requireRun(asker, runId).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.status !== 404) throw error;
    const message = "There is no such run. It may have expired, or its chat may have been deleted.";
    throw new Refusal(404, "not_found", message);
  });
  const channels = new Set(summary.failed_deliveries?.map(({ channel }) => channel));
  return { chatId: chat_id, channels: [...channels] };
}

export const deliveryRoutes = [
  route({
    method: "GET",
    path: "/api/failed-deliveries",
    access: "member",
    viewers: true,
    summary: "List the runs whose callback or Slack reply was given up, newest first",
    query: UndeliveredQuery,
    response: UndeliveredPage,
    handle: ({ env, caller, query }) => listUndelivered(env, query, visibleOwner(caller)),
  }),

  route({
    method: "POST",
    path: "/api/runs/:id/redeliver",
    access: "member",
    summary: "Send a delivery that was given up again",
    headers: IDEMPOTENCY_HEADER,
    body: NoBody,
    query: WaitQuery,
    response: Redelivery,
    status: 202,
    async handle({ env, caller, request, params: { id: run_id }, query: { wait = 0 } }) {
      const key = idempotencyKey(request);
      const { chatId, channels } = await failuresOf({ env, caller }, run_id);
      const asked = { run_id, key, listed: channels.length > 0, wait_ms: wait * 1000 };
      const left = await fromAnswer(chatObject({ env, chatId }).redeliver(caller, asked));
      return { run_id, failed_deliveries: left };
    },
  }),

  route({
    method: "DELETE",
    path: "/api/runs/:id/failed-deliveries",
    access: "member",
    summary: "Dismiss a run's failed deliveries without sending them",
    status: 204,
    async handle({ env, caller, params: { id: run_id } }) {
      const { chatId, channels } = await failuresOf({ env, caller }, run_id);
      if (channels.length === 0) return;
      await fromAnswer(chatObject({ env, chatId }).dismissFailures(caller, { run_id, channels }));
    },
  }),
];
