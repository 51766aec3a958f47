import { type ChatAddress, chatObject } from "../../../lib/chats.ts";
import { findRun, listRuns } from "../../../lib/db/runs.ts";
import { route } from "../../../lib/http/route.ts";
import { chatIdOfRun } from "../../../lib/ids.ts";
import { fromAnswer, notFound, Refusal } from "../../../lib/refusal.ts";
import { Run, RunBodies, RunPage, RunQuery } from "../../../schema/runs.ts";
import { addressOf } from "./turns.ts";

/** Asked before D1, so that a run that moves from the one to the other meanwhile is found. */
async function unpublishedRuns(address: ChatAddress): Promise<Run[]> {
  return fromAnswer(chatObject(address).unpublishedRuns(address.caller));
}

export const runRoutes = [
  route({
    method: "GET",
    path: "/api/runs",
    access: "member",
    summary: "List runs, newest first",
    query: RunQuery,
    response: RunPage,
    handle: ({ env, caller, query }) =>
      listRuns(env, query, { owner: caller.role === "admin" ? undefined : caller.owner }),
  }),

  route({
    method: "GET",
    path: "/api/chats/:id/runs",
    access: "member",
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
    summary: "Read a run with its timeline",
    response: Run,
    async handle({ env, caller, params }) {
      const unpublished = await unpublishedRuns({
        env,
        caller,
        chatId: chatIdOfRun(params.id),
      }).catch((error: unknown) => {
        if (error instanceof Refusal && error.status === 404) throw notFound("run");
        // A chat that cannot be reached is when its runs are wanted most.
        return [];
      });
      const run = unpublished.find(({ id }) => id === params.id) ?? (await findRun(env, params.id));
      if (!run || (caller.role !== "admin" && run.owner !== caller.owner)) throw notFound("run");
      return run;
    },
  }),

  route({
    method: "GET",
    path: "/api/runs/:id/bodies",
    access: "member",
    summary: "Read a run's model requests and replies, kept while DEBUG_BODIES is on",
    response: RunBodies,
    async handle({ env, caller, params }) {
      const chat = chatObject({ env, caller, chatId: chatIdOfRun(params.id) });
      return { bodies: await fromAnswer(chat.bodies(caller, params.id)) };
    },
  }),
];
