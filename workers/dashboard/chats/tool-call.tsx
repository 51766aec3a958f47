import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use } from "react";
import { Link } from "wouter";
import type { Chat } from "../../../schema/chats.ts";
import { isInTurn } from "../../../schema/chats.ts";
import type { Message, ToolCallPart, ToolResultPart } from "../../../schema/messages.ts";
import { describeProgress } from "../../../schema/question-words.ts";
import type { CallProgress } from "../../../schema/questions.ts";
import { api, isGone, path } from "../api/client.ts";
import { LIVE_MS } from "../api/queries.ts";
import { nameOf } from "../format.ts";
import { Badge, Code } from "../ui/marks.tsx";
import { Fold } from "../ui/page.tsx";
import { CallInput } from "./call-input.tsx";
import "./calls.css";

/** What the chat writes for the model at the end of a result that it has cut. */
const CUT_NOTE = /\n\[Cut here\. For more, call read_result with [^\n]*\]$/;
const SPAWNED = /^Started the sub-agent ([0-9a-f]+)\.$/;

function isAtWork(chat: Chat | undefined): boolean {
  return !chat || isInTurn(chat);
}

/** It is followed while it works. */
function SubAgent({ id }: { id: string }): ReactNode {
  const url = path`/api/chats/${id}`;
  const { data: agent } = useQuery({
    queryKey: [url],
    queryFn: () => api<Chat>("GET", url),
    // Its parent names it a moment before its chat exists, so even a 404 is tried again.
    retry: 3,
    refetchInterval: ({ state }) => !isGone(state.error) && isAtWork(state.data) && 2 * LIVE_MS,
  });
  return (
    <p className="sub-agent">
      <span className="muted">Sub-agent</span>
      <Link className="clip" href={path`/chats/${id}`}>
        {agent?.title ?? "Open its chat"}
      </Link>
      {agent && <Badge status={agent.status === "waiting" ? "ended" : agent.status} />}
    </p>
  );
}

/** A context, so that news of one call draws no other message again. */
export const ProgressOfCalls = createContext<ReadonlyMap<string, CallProgress>>(new Map());

function Progress({ call }: { call: ToolCallPart }): ReactNode {
  const latest = use(ProgressOfCalls).get(call.id);
  if (!latest) return null;
  const { progress, total } = latest;
  return (
    <p className="call-progress">
      <progress
        aria-label={`Progress of ${call.name}`}
        value={total ? progress : undefined}
        max={total}
      />
      <bdi className="clip muted">{describeProgress(latest)}</bdi>
    </p>
  );
}

function Outcome({ result }: { result?: ToolResultPart }): ReactNode {
  if (!result) return <Badge status="pending" />;
  if (!result.denied) return <Badge status={result.is_error ? "error" : "ok"} />;
  const { by } = result.denied;
  return (
    <span className="badge warn">
      {by ? `denied by ${nameOf(by)}` : "denied: no answer in time"}
    </span>
  );
}

interface ToolCallProps {
  chatId: string;
  /** Absent where it lies on an earlier page. */
  call?: ToolCallPart;
  /** The message that holds its result. */
  answer?: Message;
}

export function ToolCall({ chatId, call, answer }: ToolCallProps): ReactNode {
  const result = answer?.parts.find((part) => part.type === "tool_result");
  const text = result?.text ?? "";
  // A page that `read_result` gave ends in the note too, but is itself whole.
  const shown = call?.name === "read_result" ? text : text.replace(CUT_NOTE, "");
  const agentId = call?.name === "spawn_agent" && SPAWNED.exec(text)?.[1];
  const summary = (
    <>
      <code>{call?.name ?? "Result of an earlier call"}</code>
      <code className="clip muted grow">
        {call && (call.input_json ?? JSON.stringify(call.input)).slice(0, 200)}
      </code>
      <Outcome result={result} />
    </>
  );
  return (
    <>
      <Fold summary={summary}>
        {call && <CallInput call={call} />}
        {result && <Code>{shown || "(empty)"}</Code>}
        {answer && shown !== text && (
          <p>
            This is only the start.{" "}
            <a
              href={path`/api/chats/${chatId}/messages/${answer.id}/result`}
              download={`${call?.name ?? "result"}.txt`}
            >
              Download the whole result
            </a>
          </p>
        )}
      </Fold>
      {call && !result && <Progress call={call} />}
      {agentId && <SubAgent id={agentId} />}
    </>
  );
}
