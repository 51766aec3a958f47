// Replays a run. Its chat records the turn, and a new scratch chat runs it again.

import { type ChatAddress, chatObject, limitTurns } from "../../../lib/chat/client.ts";
import { currentPauses } from "../../../lib/chat/pauses.ts";
import { resolveSetup } from "../../../lib/chat/setup.ts";
import { chatIdOfRun, randomChatId } from "../../../lib/crypto/ids.ts";
import { findAssistant, readVersions, toAssistant } from "../../../lib/db/assistants.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { route } from "../../../lib/http/route.ts";
import { mayOverrideAssistant } from "../../../lib/identity/assistants.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { conflict, forbidden, fromAnswer, invalid, Refusal } from "../../../lib/runtime/refusal.ts";
import { type Assistant, definitionOf } from "../../../schema/assistants.ts";
import { WaitQuery } from "../../../schema/chat-requests.ts";
import type { ChatSetup } from "../../../schema/chat-state.ts";
import { Mode } from "../../../schema/chats.ts";
import { covers } from "../../../schema/pause.ts";
import { Replay, ReplayRequest } from "../../../schema/replays.ts";
import type { Run } from "../../../schema/runs.ts";
import { checkDefinition } from "../assistants/definition.ts";
import { requireRun } from "./routes.ts";

async function findVersion(env: Env, slug: string, version: number): Promise<Assistant | null> {
  const [row] = await readVersions(env, slug, { before: version + 1, limit: 1 });
  return row?.version === version ? toAssistant(row) : null;
}

/** Null where it is no longer kept, or where the slug has since gone to another assistant. */
async function versionOf(env: Env, run: Run): Promise<Assistant | null> {
  const { assistant: slug, assistant_version: version } = run;
  const found = slug && version ? await findVersion(env, slug, version) : null;
  return found && found.created_at <= run.started_at ? found : null;
}

/** `former` is the version that the run had, if that is still kept. */
async function chooseAssistant(
  context: CallerContext,
  { slug, former }: { slug: string | null | undefined; former: Assistant | null },
  { draft, assistant_version }: ReplayRequest,
): Promise<Assistant | undefined> {
  const { env, caller } = context;
  const field = draft ? "draft" : assistant_version && "assistant_version";
  if (field && !mayOverrideAssistant(caller)) throw forbidden(`Only an admin may give ${field}.`);
  if (field && !slug) throw invalid(field, "needs a run that had an assistant");
  if (!slug) return undefined;

  const current = await findAssistant(env, slug);
  if (!current)
    throw new Refusal(410, "assistant_deleted", `The assistant ${slug} has been deleted.`);
  if (draft) {
    // Its schedules have no part in a turn.
    const definition = { ...definitionOf(draft), schedules: [] };
    await checkDefinition(context, definition, undefined);
    return { ...current, ...definition, version: 0 };
  }
  if (!assistant_version) return (mayOverrideAssistant(caller) && former) || current;
  const chosen = await findVersion(env, slug, assistant_version);
  if (!chosen) throw invalid("assistant_version", `is no version of ${slug} that is still kept`);
  return chosen;
}

/** The chat's own mode as the run began. What its assistant set is left to the replay's assistant. */
function modeOf(
  { summary }: Run,
  former: Assistant | null,
): Pick<ChatSetup, "mode" | "plan_approved"> {
  const mode = Mode.catch("normal").parse(summary.mode);
  return {
    mode: mode === former?.mode ? "normal" : mode,
    plan_approved: former?.mode === "plan" && mode === "normal",
  };
}

async function startReplay(
  context: CallerContext,
  run: Run,
  request: ReplayRequest,
): Promise<ChatAddress> {
  const { env, caller } = context;
  const { model, system_prompt, live_reads } = request;
  const { assistant: slug } = run;
  if (run.kind !== "chat_turn")
    throw invalid("The run", `is a ${run.kind}, and only a chat's turn can be replayed`);
  // An admin may be trying a repair.
  if (
    caller.role !== "admin" &&
    (await currentPauses(env)).some((pause) => covers(pause, slug ?? null))
  )
    throw conflict("paused", "Only an admin may replay a run during a pause.");

  const former = await versionOf(env, run);
  const assistant_copy = await chooseAssistant(context, { slug, former }, request);
  const asked = await resolveSetup(context, { assistant: slug ?? undefined, model, system_prompt });
  await limitTurns(context);

  const scratch = { env, caller, chatId: randomChatId() };
  const source = chatObject({ env, chatId: chatIdOfRun(run.id) });
  const recording = await fromAnswer(
    source.recordTurn(caller, { run_id: run.id, scratch_id: scratch.chatId }),
  );
  const setup: ChatSetup = {
    ...recording.setup,
    ...modeOf(run, former),
    ...(asked.model !== null && {
      model: asked.model,
      member_named_model: asked.member_named_model,
    }),
    system_prompt: asked.system_prompt ?? recording.setup.system_prompt,
    assistant: slug,
    assistant_copy,
    // These three would reach someone, or have a call wait for them. The channels stay, for the
    // tools that they bring: a scratch chat has nothing that delivers.
    inline_servers: [],
    approve_writes: false,
    untrusted_sources: undefined,
    replay: { of: run.id, by: { actor: caller.actor, key_hash: caller.key_hash }, live_reads },
  };
  const actor = run.summary.rights_of ?? run.actor;
  const original = { ...recording.original, first_message: run.summary.first_message };
  await fromAnswer(
    chatObject(scratch).startReplay(caller, { ...recording, setup, original }, actor),
  );
  return scratch;
}

function resultOf(scratch: ChatAddress, seconds = 0): Promise<Replay> {
  return fromAnswer(chatObject(scratch).replayResult(scratch.caller, seconds * 1000));
}

function explainMissing(error: unknown): never {
  if (!(error instanceof Refusal && error.status === 404)) throw error;
  throw new Refusal(
    404,
    "not_found",
    "There is no such run. It may have expired, or its chat may have been deleted or erased.",
  );
}

export const replayRoutes = [
  route({
    method: "POST",
    path: "/api/runs/:id/replay",
    access: "member",
    summary: "Run a past turn again under another prompt or model, against its recorded results",
    query: WaitQuery,
    body: ReplayRequest,
    response: Replay,
    status: 202,
    async handle(context) {
      const run = await requireRun(context, context.params.id).catch(explainMissing);
      const scratch = await startReplay(context, run, context.body).catch(explainMissing);
      return resultOf(scratch, context.query.wait);
    },
  }),

  route({
    method: "GET",
    path: "/api/runs/:id/replay",
    access: "member",
    summary: "Read how a replay differs from its original, by the replay's own run id",
    query: WaitQuery,
    response: Replay,
    async handle({ env, caller, params, query }) {
      const replay = await resultOf(
        { env, caller, chatId: chatIdOfRun(params.id) },
        query.wait,
      ).catch(explainMissing);
      if (replay.run_id !== params.id) throw invalid("The run", "is no replay");
      return replay;
    },
  }),
];
