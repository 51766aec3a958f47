// The slash commands above the composer. Nothing is fetched until a draft begins with a slash.

import { useQuery } from "@tanstack/react-query";
import {
  type KeyboardEvent,
  type ReactNode,
  type TextareaHTMLAttributes,
  useId,
  useState,
} from "react";
import {
  commandOf,
  readCommand,
  serverOfCommand,
  wordOf,
} from "../../../schema/prompt-commands.ts";
import { type ChatPrompt, type ChatPrompts } from "../../../schema/prompts.ts";
import { api } from "../api/client.ts";

const FRESH_MS = 30_000;
/** More of them are found by typing. */
const MAX_SHOWN = 50;

interface PromptMenu {
  menu: ReactNode;
  /** Ties the text box to the menu for a screen reader. */
  aria: TextareaHTMLAttributes<HTMLTextAreaElement>;
  /** True where the key was the menu's. */
  takesKey: (event: KeyboardEvent) => boolean;
  /** True where the text is a command, or may yet prove to be one, and so is not to be sent as it is. */
  takesText: () => boolean;
}

function showInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** `url` lists the chat's prompts. */
export function usePromptMenu(
  url: string,
  text: string,
  choose: (prompt: ChatPrompt, given: Record<string, string>) => void,
): PromptMenu {
  const id = useId();
  const [closedAt, setClosedAt] = useState<string>();
  const [moved, setMoved] = useState({ text, to: 0 });
  const named = serverOfCommand(text);
  const isOpen = (/^\/\S*$/.test(text) || named !== undefined) && closedAt !== text;
  // Its key is no URL, so that the page's own refreshes do not ask every server again.
  const { data, error, isFetching } = useQuery({
    queryKey: ["prompts", url],
    queryFn: () => api<ChatPrompts>("GET", url),
    enabled: isOpen,
    staleTime: (query) => (query.state.data?.unavailable.length ? 0 : FRESH_MS),
    retry: false,
  });
  const prompts = (isOpen && data?.prompts) || [];
  const command = readCommand(text, prompts);
  const word = text.slice(1).toLowerCase();
  const alike = prompts.filter(
    (each) => each !== command?.prompt && commandOf(each).toLowerCase().includes(word),
  );
  const options = [...(command ? [command.prompt] : []), ...alike].slice(0, MAX_SHOWN);
  const at = Math.min(moved.text === text ? moved.to : 0, options.length - 1);
  const pick = (prompt: ChatPrompt): void =>
    choose(prompt, prompt === command?.prompt ? command.given : {});

  const down = (data?.unavailable ?? []).filter(({ server }) =>
    named ? wordOf(server) === named : server.toLowerCase().includes(word),
  );
  const mayBeCommand =
    isOpen && named !== undefined && (isFetching || error !== null || down.length > 0);
  const notes = [
    isFetching && options.length === 0 && "Looking for prompts…",
    error && `The prompts could not be listed. ${error.message}`,
    ...down.map((each) => each.error),
    text === "/" && data?.prompts.length === 0 && "No server of this chat has prompts.",
  ].filter((note) => typeof note === "string");

  function takesKey({ key, shiftKey }: KeyboardEvent): boolean {
    const current = options[at];
    const step = text.includes("\n")
      ? undefined
      : { ArrowDown: 1, ArrowUp: options.length - 1 }[key];
    if (isOpen && key === "Escape") setClosedAt(text);
    else if (current && step !== undefined) setMoved({ text, to: (at + step) % options.length });
    else if (current && !shiftKey && (key === "Enter" || key === "Tab")) pick(current);
    else return false;
    return true;
  }

  const menu = isOpen && (options.length > 0 || notes.length > 0) && (
    <div className="prompt-menu">
      {options.length > 0 && (
        <div
          role="listbox"
          id={id}
          aria-label="Prompts"
          tabIndex={0}
          onKeyDown={(event) => event.key !== "Tab" && takesKey(event) && event.preventDefault()}
        >
          {options.map((prompt, index) => (
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === at}
              ref={index === at ? showInView : undefined}
              onClick={() => pick(prompt)}
            >
              <code>
                {commandOf(prompt)}
                <span className="muted">{prompt.arguments.map(({ name }) => ` ${name}=`)}</span>
              </code>
              <span className="clip muted">{prompt.description ?? prompt.title}</span>
            </div>
          ))}
        </div>
      )}
      <div role="status" className="stack">
        {notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
        {mayBeCommand && !command && !isFetching && (
          <button type="button" className="link" onClick={() => setClosedAt(text)}>
            Treat it as text
          </button>
        )}
      </div>
    </div>
  );
  return {
    menu,
    aria: options.length > 0 ? { "aria-controls": id, "aria-activedescendant": `${id}-${at}` } : {},
    takesKey,
    takesText() {
      if (command) pick(command.prompt);
      return command !== null || mayBeCommand;
    },
  };
}
