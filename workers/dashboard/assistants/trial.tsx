// The chat beside an assistant's form. It is an ordinary chat, which the browser's tab remembers.
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Assistant } from "../../../schema/assistants.ts";
import type { Chat } from "../../../schema/chats.ts";
import { writeCommand } from "../../../schema/prompt-commands.ts";
import { dunlin, explain, isGone, path, withQuery } from "../api/client.ts";
import { remember, useResource } from "../api/queries.ts";
import { Composer, type Outgoing } from "../chats/composer.tsx";
import { Conversation } from "../chats/conversation.tsx";
import { useDraft } from "../chats/use-draft.ts";
import { useChatRuns } from "../runs/use-run.ts";
import { Empty, Loaded } from "../ui/notices.tsx";
import { useKept } from "../ui/use-kept.ts";

interface Trial {
  /** Null until the first message has been sent. */
  chatId: string | null;
  /** Names the one draft that all of an assistant's trials share. */
  draft: string;
  /** Counts the presses that should lead to the composer. Opening the page is not one. */
  presses: number;
  start: (message: Outgoing) => Promise<void>;
  forget: () => void;
  /** Starts afresh, with the last trial's first message ready to send unless another is typed. */
  askAgain: () => void;
}

export function useTrial(slug: string): Trial {
  const [kept, keep] = useKept<{ id: string; text: string }>("trial", slug);
  const draft = `trial/${slug}`;
  const [, setDraft] = useDraft(draft);
  const [presses, setPresses] = useState(0);
  const become = (next: typeof kept): void => {
    keep(() => next);
    setPresses((last) => last + 1);
  };
  return {
    chatId: kept?.id ?? null,
    draft,
    presses,
    async start({ text = "", prompt, files, idempotencyKey }) {
      const said = prompt ? { prompt } : { text };
      const body = { ...said, files, assistant: slug, labels: { trial: slug } };
      const chat = await dunlin.createChat(body, { idempotencyKey }).catch(explain);
      remember(path`/api/chats/${chat.id}`, chat);
      become({ id: chat.id, text: prompt ? writeCommand(prompt) : text });
    },
    forget: () => become(null),
    askAgain() {
      setDraft(({ text, prompt }) => (text || prompt ? {} : { text: kept?.text ?? "" }));
      become(null);
    },
  };
}

interface TrialProps {
  assistant: Assistant;
  trial: Trial;
}

function FirstMessage({ assistant: { slug, name, version }, trial }: TrialProps): ReactNode {
  return (
    <>
      <Empty title={`Try ${name ?? slug}`}>
        This is a real chat with version {version}, so the tools that it calls really run.
      </Empty>
      <Composer
        key={trial.presses}
        draft={trial.draft}
        prompts={withQuery("/api/prompts", { assistant: slug })}
        takesFocus={trial.presses > 0}
        send={trial.start}
      />
    </>
  );
}

/** It goes by the run, because a new version can take half a minute to reach a chat. */
function VersionInUse({ chat, saved }: { chat: Chat; saved: number }): ReactNode {
  const turn = useChatRuns(chat.id).data?.runs.find(({ assistant_version }) => assistant_version);
  const used = turn?.assistant_version ?? saved;
  return (
    <small className="grow">
      {turn && `The last turn ran version ${used}. `}
      {used < saved && <span className="warning">Version {saved} is newer.</span>}
    </small>
  );
}

function StartedTrial({ id, ...props }: TrialProps & { id: string }): ReactNode {
  const { assistant, trial } = props;
  const chat = useResource<Chat>(path`/api/chats/${id}`);
  if (isGone(chat.error)) return <FirstMessage {...props} />;
  return (
    <>
      <div className="row trial-head">
        {chat.data && <VersionInUse chat={chat.data} saved={assistant.version} />}
        <Link href={path`/chats/${id}`}>Open chat</Link>
        <button type="button" className="link" onClick={trial.forget}>
          Start afresh
        </button>
      </div>
      <Loaded from={chat}>
        {(data) => <Conversation chat={data} draft={trial.draft} takesFocus={trial.presses > 0} />}
      </Loaded>
    </>
  );
}

export function TrialChat({ children, ...props }: TrialProps & { children: ReactNode }): ReactNode {
  const { chatId } = props.trial;
  return (
    <section className="conversation trial" aria-label="Trial">
      {children}
      {chatId ? <StartedTrial key={chatId} id={chatId} {...props} /> : <FirstMessage {...props} />}
    </section>
  );
}
