// Builds a chat from its parts. This is the only file that knows them all, and the only one that
// names a feature.

import type { FeatureActions } from "../../lib/chat/channel.ts";
import { actorToPreview } from "../../lib/identity/chats.ts";
import type { FeatureApi } from "../../lib/runtime/chat-api.ts";
import type { AnyService } from "../../lib/runtime/service-api.ts";
import type { ReplayOrder } from "../../schema/chat-state.ts";
import type { ChatTools } from "../../schema/chats.ts";
import type { Caller } from "../../schema/keys.ts";
import type { Rpc } from "./core/access.ts";
import { expiry } from "./core/actions.ts";
import { channels } from "./core/channels.ts";
import type { Chat, ChatParts, Host } from "./core/chat.ts";
import { importing } from "./core/import.ts";
import { lastUserMessage } from "./core/inbox.ts";
import { publishing } from "./core/publish.ts";
import { reindexing } from "./core/reindex.ts";
import { rightsIn } from "./core/rights.ts";
import { agents, agentsRpc } from "./features/agents/feature.ts";
import { alerts } from "./features/alerts/feature.ts";
import { assistants } from "./features/assistants/feature.ts";
import { audit } from "./features/audit/feature.ts";
import { budgets, budgetsRpc } from "./features/budgets/feature.ts";
import { compaction, compactionActions, compactionRpc } from "./features/compaction/feature.ts";
import { debugBodies, debugBodiesRpc } from "./features/debug-bodies/feature.ts";
import { erasure, erasureRpc } from "./features/erasure/feature.ts";
import { exchanges, exchangesRpc } from "./features/exchanges/feature.ts";
import type { Feature, FeatureHooks } from "./features/feature.ts";
import { feedback, feedbackActions, feedbackRpc } from "./features/feedback/feature.ts";
import { files } from "./features/files/feature.ts";
import { knowledge } from "./features/knowledge/feature.ts";
import { marks, marksRpc } from "./features/marks/feature.ts";
import { memory, memoryRpc } from "./features/memory/feature.ts";
import { output } from "./features/output/feature.ts";
import { pause, pauseRpc } from "./features/pause/feature.ts";
import { plans } from "./features/plans/feature.ts";
import { RecordedSource } from "./features/replay/recorded-source.ts";
import { recording } from "./features/replay/recording.ts";
import { replayRpc } from "./features/replay/rpc.ts";
import { scratch } from "./features/replay/scratch.ts";
import { rotation, rotationRpc } from "./features/rotation/feature.ts";
import { schedules, schedulesRpc } from "./features/schedules/feature.ts";
import { search } from "./features/search/feature.ts";
import { skills, storedSkills } from "./features/skills/feature.ts";
import { tasks } from "./features/tasks/feature.ts";
import { titles } from "./features/titles/feature.ts";
import { traces } from "./features/traces/feature.ts";
import { visitors } from "./features/visitors/feature.ts";
import { modelOfTurn } from "./models/turn-model.ts";
import { builtinSource } from "./tools/builtin.ts";
import { callerSource } from "./tools/caller.ts";
import { findTools } from "./tools/find-tools.ts";
import { InternalSource } from "./tools/internal.ts";
import type { PromptScope } from "./tools/prompts.ts";
import { readFile } from "./tools/read-file.ts";
import { readResult } from "./tools/read-result.ts";
import { readSkill } from "./tools/read-skill.ts";
import { RemoteSource } from "./tools/remote.ts";
import { resourceTools } from "./tools/resources.ts";
import { workspaceSkills } from "./tools/workspace.ts";
import { suspendedCalls } from "./turn/follow.ts";
import { runTurn } from "./turn/loop.ts";
import type { TurnHooks, TurnParts } from "./turn/parts.ts";
import { preview, previewTools } from "./turn/preview.ts";
import { Turn, unrunState } from "./turn/turn.ts";

// These two features are internal servers, which a Worker's entry gives to `createApp`.
export { notes } from "./features/notes/server.ts";
export { schedule } from "./features/schedules/server.ts";

const FEATURES: Feature[] = [
  agents,
  // Before assistants, so that its read of D1 goes out beside theirs.
  knowledge,
  alerts,
  assistants,
  audit,
  budgets,
  compaction,
  debugBodies,
  erasure,
  // Before output, so that a reply which lacks a required call is not taken for a value.
  exchanges,
  feedback,
  memory,
  files,
  output,
  pause,
  plans,
  rotation,
  schedules,
  skills,
  tasks,
  titles,
  marks,
  search,
  visitors,
  traces,
];

const FEATURE_TOOLS = FEATURES.flatMap(({ tools = [] }) => tools);
const CARRIED = FEATURES.flatMap(({ inReplay }) => inReplay?.carries ?? []);
const SERVICES = FEATURES.flatMap(({ services = {} }) => Object.entries(services));

export const featureRpc: Rpc<keyof FeatureApi> = {
  ...agentsRpc,
  ...budgetsRpc,
  ...compactionRpc,
  ...debugBodiesRpc,
  ...erasureRpc,
  ...exchangesRpc,
  ...feedbackRpc,
  ...marksRpc,
  ...memoryRpc,
  ...pauseRpc,
  ...replayRpc(CARRIED),
  ...rotationRpc,
  ...schedulesRpc,
};

function channelActions(chat: Chat): FeatureActions {
  return { ...compactionActions(chat), ...feedbackActions(chat) };
}

function turnParts(turn: Turn, hooks: TurnHooks[], shownTo?: string): TurnParts {
  const remote = new RemoteSource(turn, shownTo);
  const internal = new InternalSource(turn);
  const skillTool = readSkill([storedSkills(turn), workspaceSkills(turn, remote)]);
  const builtin = builtinSource(turn, [
    readResult,
    readFile,
    findTools,
    skillTool,
    ...resourceTools([internal, remote]),
    ...FEATURE_TOOLS,
  ]);
  const toolSources = [builtin, remote, internal, callerSource(turn)];
  return { model: modelOfTurn(turn), toolSources, hooks };
}

function featureHooks(chat: Chat): FeatureHooks[] {
  return FEATURES.flatMap(({ inChat, inReplay }) => {
    const hooksIn = chat.config.replay ? inReplay && (inReplay.inChat ?? inChat) : inChat;
    return hooksIn?.(chat) ?? [];
  });
}

/** A replay's scratch chat has no channel, no pending action, and no tool source but the recording. */
function composeReplay(chat: Chat, order: ReplayOrder): ChatParts {
  const hooks = featureHooks(chat);
  const rights = rightsIn(chat);
  return {
    hooks: [publishing(chat), scratch(chat, order), ...hooks],
    rights: { ...rights, whyShutOut: () => rights.whyShutOut(order.by) },
    channelActions: () => channelActions(chat),
    runTurn(state, signal) {
      const turn = new Turn(chat, state, signal);
      const recorded = new RecordedSource(turn, order, (each, shownTo) =>
        turnParts(each, hooks, shownTo),
      );
      return runTurn(turn, { model: modelOfTurn(turn), toolSources: [recorded], hooks });
    },
  };
}

export function composeChat(chat: Chat): ChatParts {
  if (chat.config.replay) return composeReplay(chat, chat.config.replay);
  const features = featureHooks(chat);
  return {
    hooks: [
      publishing(chat),
      reindexing(chat),
      importing(chat),
      expiry(chat),
      channels(chat),
      suspendedCalls(chat, (turn) => turnParts(turn, features)),
      recording(chat),
      ...features,
    ],
    rights: rightsIn(chat),
    channelActions: () => channelActions(chat),
    runTurn(state, signal) {
      const turn = new Turn(chat, state, signal);
      return runTurn(turn, turnParts(turn, features));
    },
  };
}

function unrunTurn(chat: Chat, actor: string): Turn {
  return new Turn(chat, unrunState(chat, actor), new AbortController().signal);
}

/** The tools that a turn would get now, as `caller` may see them. It stores nothing. */
export function toolsOf(chat: Chat, caller: Caller): Promise<ChatTools> {
  const turn = unrunTurn(chat, actorToPreview(caller, lastUserMessage(chat)?.actor));
  return previewTools(turn, turnParts(turn, featureHooks(chat), caller.actor));
}

/** Runs `work` on the servers that a turn of `caller` would have now. */
export function withPrompts<T>(
  chat: Chat,
  { actor }: Caller,
  work: (scope: PromptScope) => Promise<T>,
): Promise<T> {
  const turn = unrunTurn(chat, actor);
  const sources = [new InternalSource(turn), new RemoteSource(turn, actor)];
  const parts = { toolSources: sources, hooks: featureHooks(chat) };
  return preview(turn, parts, () => work({ turn, sources }));
}

/** The service that an object's name stands for. */
export function composeService(host: Host): AnyService {
  const { name = "" } = host.ctx.id;
  const [prefix = "", open] = SERVICES.find(([start]) => name.startsWith(start)) ?? [];
  return open?.(host, name.slice(prefix.length)) ?? {};
}
