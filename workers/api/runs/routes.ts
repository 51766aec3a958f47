import { waitAtMost } from "../../../lib/async/deadline.ts";
import { type ChatAddress, chatObject, limitTurns } from "../../../lib/chat/client.ts";
import { chatIdOfRun } from "../../../lib/crypto/ids.ts";
import { chatsAtWork, listRuns } from "../../../lib/db/run-lists.ts";
import { showRun } from "../../../lib/db/run-views.ts";
import { findRun } from "../../../lib/db/runs.ts";
import { NoBody } from "../../../lib/http/input.ts";
import { route } from "../../../lib/http/route.ts";
import { maySeeRecordsOf, visibleOwner } from "../../../lib/identity/roles.ts";
import { fromAnswer, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import { WaitQuery } from "../../../schema/chat-requests.ts";
import { Compaction } from "../../../schema/chats.ts";
import { Run, RunBodies, RunPage, RunQuery } from "../../../schema/runs.ts";
import { addressOf } from "../chats/address.ts";

/** A list asks at most this many chats how their runs stand. D1's copies serve for the others. */
const MAX_CHATS_ASKED = 25;
/** A chat that does not answer must not hold up a list. */
const ASK_MS = 1000;

/** Asked before D1, so that a run that moves from the one to the other meanwhile is found. */
async function unpublishedRuns(address: ChatAddress): Promise<Run[]> {
  return fromAnswer(chatObject(address).unpublishedRuns(address.caller));
}

/** D1 has a run in progress as it was two seconds in, and only its chat knows what it has done since. */
async function liveRuns(
  { env, caller }: Omit<ChatAddress, "chatId">,
  query: RunQuery,
): Promise<Run[]> {
  const live: Run[] = [];
  const asking = (await chatsAtWork(env, query, MAX_CHATS_ASKED)).map(async (chatId) => {
    live.push(...(await unpublishedRuns({ env, caller, chatId })));
  });
  if (asking.length > 0) await waitAtMost(ASK_MS, Promise.allSettled(asking));
  return [...live];
}

export async function requireRun(
  { env, caller }: Omit<ChatAddress, "chatId">,
  runId: string,
): Promise<Run> {
  const unpublished = await unpublishedRuns({
    env,
    caller,
    chatId: chatIdOfRun(runId),
  }).catch((error: unknown) => {
    if (error instanceof Refusal && error.status === 404) throw notFound("run");
    // A chat that cannot be reached is when its runs are wanted most.
    return [];
  });
  const run = unpublished.find(({ id }) => id === runId) ?? (await findRun(env, runId));
  if (!run || !maySeeRecordsOf(caller, run.owner)) throw notFound("run");
  return run;
}

export const runRoutes = [
  route({
    method: "GET",
    path: "/api/runs",
    access: "member",
    viewers: true,
    summary: "List runs, newest first",
    query: RunQuery,
    response: RunPage,
    async handle(context) {
      const { env, caller } = context;
      const owner = context.query.owner ?? visibleOwner(caller);
      if (owner !== undefined && !maySeeRecordsOf(caller, owner))
        throw new Refusal(403, "forbidden", "Another owner's runs need an admin key.");
      const query = { ...context.query, owner };
      return listRuns(env, query, { unpublished: await liveRuns(context, query) });
    },
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/runs",
    access: "member",
    viewers: true,
    summary: "List a chat's runs, newest first",
    query: RunQuery,
    response: RunPage,
    async handle(context) {
      const unpublished = await unpublishedRuns(addressOf(context));
      return listRuns(context.env, context.query, { chat_id: context.params.id, unpublished });
    },
  }),

  route({
    method: "GET",
    path: "/api/runs/:id",
    access: "member",
    viewers: true,
    summary: "Read a run with its timeline",
    response: Run,
    handle: async (context) => showRun(context.env, await requireRun(context, context.params.id)),
  }),

  route({
    method: "GET",
    path: "/api/runs/:id/bodies",
    access: "member",
    summary: "Read a run's model requests and replies, kept while DEBUG_BODIES is on",
    response: RunBodies,
    async handle({ env, caller, params }) {
      const chat = chatObject({ env, chatId: chatIdOfRun(params.id) });
      return { bodies: await fromAnswer(chat.bodies(caller, params.id)) };
    },
  }),

  route({
    method: "POST",
    path: "/api/chats/:id/compact",
    access: "member",
    summary: "Summarise all but the last turn for the model, in a run of its own",
    body: NoBody,
    query: WaitQuery,
    response: Compaction,
    status: 202,
    async handle(context) {
      const address = addressOf(context);
      const { wait } = context.query;
      await limitTurns(address);
      const run_id = await fromAnswer(
        chatObject(address).compact(context.caller, (wait ?? 0) * 1000),
      );
      return { run_id, status: wait ? (await requireRun(context, run_id)).status : "in_progress" };
    },
  }),
];
