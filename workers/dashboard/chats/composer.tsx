import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import type { BusyBehavior } from "../../../schema/chat-requests.ts";
import { limitProblem } from "../../../schema/files.ts";
import { formOf, type PromptRequest } from "../../../schema/prompts.ts";
import { dropRestOfDoubleClick } from "../api/double-click.ts";
import { useAction } from "../api/queries.ts";
import { FilePicker } from "../ui/file-picker.tsx";
import { Problem } from "../ui/notices.tsx";
import { faultIn } from "./answers.ts";
import { DraftFiles } from "./files.tsx";
import { PromptForm, requestOf } from "./prompt-form.tsx";
import { usePromptMenu } from "./prompt-menu.tsx";
import { fileOf, useDraft, withFiles } from "./use-draft.ts";
import { useDrop } from "./use-drop.ts";
import "./composer.css";

export interface Outgoing {
  /** A message has one of these two. */
  text?: string;
  prompt?: PromptRequest;
  files: File[];
  busy_behavior: BusyBehavior;
  idempotencyKey: string;
}

/** A folder, or a file that has changed since it was chosen, would fail the request without a reason. */
async function checkReadable(file: File): Promise<void> {
  await file
    .slice(0, file.size > 0 ? 1 : undefined)
    .arrayBuffer()
    .catch(() => {
      throw new Error(
        `"${file.name}" could not be read. It is a folder, or it has changed. Remove it, and attach it again.`,
      );
    });
}

interface ComposerProps {
  /** Names the draft: a chat's id, or a name for one that is yet to be made. */
  draft: string;
  /** The URL that lists the chat's prompts. */
  prompts: string;
  /** False where the page is not mainly for chatting. */
  takesFocus?: boolean;
  send: (message: Outgoing) => Promise<unknown>;
  busy?: boolean;
  /** More buttons. */
  children?: ReactNode;
}

/** A draft stays until it is accepted. Sending it again after a lost answer starts no second turn. */
export function Composer(props: ComposerProps): ReactNode {
  const { draft, prompts, takesFocus = true, send, busy = false, children } = props;
  const [{ text, prompt, files, key }, change] = useDraft(draft);
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  // The text box comes back after a prompt, and takes the focus that the prompt's fields had.
  const [hadPrompt, setHadPrompt] = useState(false);
  const commands = usePromptMenu(prompts, text, (chosen, given) => {
    const strays = Object.keys(given).filter(
      (name) => !chosen.arguments.some((each) => each.name === name),
    );
    if (strays.length > 0) return setRefusal(`${chosen.name} has no argument for “${strays[0]}”.`);
    setRefusal(undefined);
    setHadPrompt(true);
    dropRestOfDoubleClick();
    change(() => ({ text: "", prompt: { ...chosen, given } }));
  });
  // A phone's keyboard has no Shift+Enter, so there Enter starts a new line and the button sends.
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const sending = useAction(async (busy_behavior: BusyBehavior) => {
    const chosen = files.flatMap((file) => fileOf(file) ?? []);
    for (const file of chosen) await checkReadable(file);
    const said = prompt ? { prompt: requestOf(prompt) } : { text };
    await send({ ...said, files: chosen, busy_behavior, idempotencyKey: key });
    // What was typed or attached meanwhile is the start of the next message.
    change((now) => ({
      text: now.text.startsWith(text) ? now.text.slice(text.length) : now.text,
      prompt: now.prompt === prompt ? undefined : now.prompt,
      files: now.files.filter(({ id }) => !files.some((sent) => sent.id === id)),
    }));
  });
  const setFiles = (next: typeof files): void => {
    const problem = limitProblem(next);
    setRefusal(problem);
    if (!sending.isPending) sending.reset();
    if (!problem) change(() => ({ files: next }));
  };
  const attach = (added: Iterable<File>): void => setFiles(withFiles(files, [...added]));
  const isDropping = useDrop(attach);
  const isEmpty = !text.trim() && !prompt && files.length === 0;
  const blocked = sending.isPending || isEmpty || !files.every(fileOf);
  const submit = (behavior: BusyBehavior): void => {
    if (blocked || commands.takesText()) return;
    setRefusal(undefined);
    sending.mutate(behavior);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.target instanceof HTMLButtonElement) return;
    if (commands.takesKey(event)) return event.preventDefault();
    if (event.key !== "Enter" || event.shiftKey) return;
    if (isTouch && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    submit("queue");
  };
  const fault = prompt && faultIn(formOf(prompt), "prompt.arguments.", sending.error?.message);

  return (
    <div className={isDropping ? "composer dropping" : "composer"}>
      <Problem error={refusal ? { message: refusal } : fault ? null : sending.error} />
      <DraftFiles
        files={files}
        remove={(file) => setFiles(files.filter((each) => each !== file))}
      />
      {commands.menu}
      <div className="stack" onKeyDown={onKeyDown}>
        {prompt ? (
          <PromptForm
            prompt={prompt}
            fault={fault}
            change={(next) => {
              if (!sending.isPending) sending.reset();
              change(() => ({ prompt: next }));
            }}
          />
        ) : (
          <textarea
            {...commands.aria}
            aria-label="Message"
            placeholder={
              isDropping ? "Drop files to attach them" : "Write a message, or / for a prompt"
            }
            rows={2}
            autoFocus={(takesFocus || hadPrompt) && !isTouch}
            value={text}
            onChange={(event) => change(() => ({ text: event.target.value }))}
            onPaste={(event) => {
              const { files: pasted, types } = event.clipboardData;
              // Spreadsheets and word processors put a picture of what was copied beside its text.
              const isText = types.includes("text/plain") && types.includes("text/html");
              if (pasted.length === 0 || isText) return;
              event.preventDefault();
              attach(pasted);
            }}
          />
        )}
      </div>
      <div className="row">
        <button type="button" onClick={() => picker.current?.click()}>
          Attach
        </button>
        <FilePicker ref={picker} multiple onPick={attach} />
        <small className="grow clip">
          {!isTouch && "Enter sends. Shift+Enter starts a new line."}
        </small>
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
