import {
  Fragment,
  memo,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useRef,
} from "react";
import type { Chat, TurnMark } from "../../../schema/chats.ts";
import type { Message } from "../../../schema/messages.ts";
import { describePause } from "../../../schema/pause.ts";
import { api, path } from "../api/client.ts";
import { duration } from "../format.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { Empty, Notice } from "../ui/notices.tsx";
import { Fold } from "../ui/page.tsx";
import { Markdown } from "./markdown.tsx";
import { MessageView } from "./message.tsx";
import { PendingActions } from "./pending-actions.tsx";
import { ProgressOfCalls } from "./tool-call.tsx";
import { CompactionFailure, Failure, Mark, useMarks } from "./turn-mark.tsx";
import { useTranscript } from "./use-transcript.ts";
import "./transcript.css";

/** A reader this close to the end is following the chat, and the view moves along with it. */
const FOLLOWING_PX = 60;

interface MessagesProps {
  chatId: string;
  messages: Message[];
  summary: Chat["summary"];
  marks?: TurnMark[];
  /** The run whose error stands at the end of the transcript, and needs no mark. */
  failedRun: string | null;
}

const Messages = memo(function Messages(props: MessagesProps): ReactNode {
  const { chatId, messages, summary, marks = [], failedRun } = props;
  // A result is shown in the fold of its call, unless that lies on an earlier page.
  const groups: { message: Message; answers: Message[] }[] = [];
  for (const message of messages) {
    const last = groups.at(-1);
    if (message.role === "tool" && last?.message.role === "assistant") last.answers.push(message);
    else groups.push({ message, answers: [] });
  }
  return groups.map(({ message, answers }, index) => {
    const before = groups[index - 1]?.message;
    const continues =
      message.role !== "user" && before?.role !== "user" && before?.run_id === message.run_id;
    const holds = (id: number): boolean =>
      message.id <= id && id < (groups[index + 1]?.message.id ?? Infinity);
    return (
      <Fragment key={message.id}>
        <MessageView chatId={chatId} message={message} answers={answers} continues={continues} />
        {marks
          .filter(({ after, run_id }) => holds(after) && run_id !== failedRun)
          .map((mark) => (
            <Mark key={mark.run_id} mark={mark} />
          ))}
        {summary && holds(summary.through) && (
          <div className="message muted">
            <Fold summary="The model gets a summary in place of everything above">
              <Markdown text={summary.text} />
            </Fold>
          </div>
        )}
      </Fragment>
    );
  });
});

interface TranscriptProps {
  chat: Chat;
  /** How many messages have been sent from this page. Each takes the view to the end. */
  sent: number;
}

export function Transcript({ chat, sent }: TranscriptProps): ReactNode {
  const marks = useMarks(chat.id);
  const { messages, earlier, retry, offline, loadEarlier, ...live } = useTranscript(chat.id);
  const partial = useDeferredValue(live.partial);
  const scroller = useRef<HTMLDivElement>(null);
  const view = useRef({ following: true, top: 0, height: 0, firstId: 0 });

  useLayoutEffect(() => {
    view.current.following = true;
  }, [sent]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const firstId = messages?.[0]?.id ?? 0;
    if (firstId < view.current.firstId) box.scrollTop += box.scrollHeight - view.current.height;
    else if (view.current.following) box.scrollTop = box.scrollHeight;
    Object.assign(view.current, { height: box.scrollHeight, firstId });
  });

  // A growing draft, a queue or a phone's keyboard shrinks the box.
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (view.current.following) entry?.target.scrollTo(0, entry.target.scrollHeight);
    });
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  const isIdle = chat.status === "waiting" || chat.status === "error";
  const last = messages?.at(-1);
  const isRetry = live.running && last?.role === "assistant" && last.run_id !== live.running;
  return (
    <div
      className="transcript"
      ref={scroller}
      role="log"
      aria-label="Transcript"
      aria-busy={chat.status === "running"}
      tabIndex={0}
      // An image has no height until it has loaded.
      onLoad={({ currentTarget: box }) => {
        if (view.current.following) box.scrollTop = box.scrollHeight;
      }}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        const isAtEnd = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
        // Only scrolling up lets go of the end. Content that grows under the reader does not.
        const following = isAtEnd || (view.current.following && scrollTop >= view.current.top);
        Object.assign(view.current, { following, top: scrollTop, height: scrollHeight });
      }}
    >
      {earlier && (
        <ActionButton className="earlier" act={loadEarlier}>
          Show earlier messages
        </ActionButton>
      )}
      {messages?.length === 0 && <Empty title="No messages yet" />}
      {messages && (
        <ProgressOfCalls value={live.progress}>
          <Messages
            chatId={chat.id}
            messages={messages}
            summary={chat.summary}
            marks={marks}
            failedRun={chat.error && chat.run_id}
          />
        </ProgressOfCalls>
      )}
      {isRetry && (
        <p className="turn-mark">
          Asking again. The reply above stays until a new one has arrived.
        </p>
      )}
      {live.partial && (
        <article className="message assistant">
          <Markdown text={partial} />
        </article>
      )}
      {chat.pause && (
        <Notice tone="warn">
          {describePause(chat.pause)} This turn goes on when an admin resumes.
        </Notice>
      )}
      {chat.status === "running" && !chat.pause && !live.partial && !retry && (
        <p className="muted">Working…</p>
      )}
      {retry && (
        <Notice tone="warn">
          Asking the model again in {duration(retry.delay_ms)}: {retry.reason}
        </Notice>
      )}
      <PendingActions chat={chat} />
      {chat.error && <Failure runId={chat.run_id}>{chat.error.message}</Failure>}
      <CompactionFailure chat={chat} />
      {isIdle && Boolean(messages?.length) && (
        <div className="row">
          <ActionButton
            target={chat.run_id ?? ""}
            act={() => api("POST", path`/api/chats/${chat.id}/retry`)}
          >
            Retry
          </ActionButton>
          <ActionButton
            target={chat.run_id ?? ""}
            act={() => api("POST", path`/api/chats/${chat.id}/compact?wait=120`)}
          >
            Compact
          </ActionButton>
        </div>
      )}
      {offline && <Notice tone="warn">The connection was lost. Reconnecting…</Notice>}
    </div>
  );
}
