import { type ReactNode, useRef, useState } from "react";
import type { BusyBehavior } from "../../../schema/chats.ts";
import { useAction } from "../api/queries.ts";
import { Problem } from "../ui/feedback.tsx";

export interface Draft {
  text: string;
  busy_behavior: BusyBehavior;
  headers: { "idempotency-key": string };
}

interface ComposerProps {
  send: (draft: Draft) => Promise<unknown>;
  busy?: boolean;
  /** More buttons. */
  children?: ReactNode;
}

function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A draft stays until it is accepted. Sending it again after a lost answer starts no second turn. */
export function Composer({ send, busy = false, children }: ComposerProps): ReactNode {
  const [text, setText] = useState("");
  const key = useRef(newKey());
  const sending = useAction(async (busy_behavior: BusyBehavior) => {
    await send({ text, busy_behavior, headers: { "idempotency-key": key.current } });
    // What was typed meanwhile is the start of the next message.
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    key.current = newKey();
  });
  const blocked = sending.isPending || !text.trim();
  const submit = (behavior: BusyBehavior): void => {
    if (!blocked) sending.mutate(behavior);
  };

  return (
    <div className="composer">
      <Problem error={sending.error} />
      <textarea
        aria-label="Message"
        placeholder="Write a message"
        rows={2}
        autoFocus={matchMedia("(pointer: fine)").matches}
        value={text}
        onChange={(event) => {
          key.current = newKey();
          setText(event.target.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          submit("queue");
        }}
      />
      <div className="row">
        <small className="grow clip">Enter sends. Shift+Enter starts a new line.</small>
        {children}
        {busy && (
          <button type="button" aria-disabled={blocked} onClick={() => submit("interrupt")}>
            Interrupt and send
          </button>
        )}
        <button
          type="button"
          className="primary"
          aria-disabled={blocked}
          onClick={() => submit("queue")}
        >
          {busy ? "Queue" : "Send"}
        </button>
      </div>
    </div>
  );
}
