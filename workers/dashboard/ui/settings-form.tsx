import { type ReactNode, useEffect, useRef, useState } from "react";
import { api, type Query, withQuery } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import {
  bodyOf,
  clashesOf,
  editsOf,
  FieldErrors,
  labelled,
  type Stored,
  shownFields,
  textsOf,
} from "./edits.ts";
import { FieldControl } from "./field-control.tsx";
import type { FieldSpec, Fields, Texts } from "./fields.ts";
import { Form } from "./form.tsx";

interface SettingsFormProps<Answer> {
  fields: Fields;
  /** With `stored` it is read and then sent a PATCH. Without, it is sent a POST. */
  url: string;
  stored?: object;
  /** What a new one starts with. */
  defaults?: object;
  /** Added to the request that saves. */
  query?: Query;
  submit?: string;
  /** Called on Cancel, and after saving unless there is an `onSaved`. */
  close?: () => void;
  onSaved?: (answer: Answer) => void;
}

/**
 * The one form for making or editing anything. It sends only what was edited, so two people's
 * changes to different fields both hold. If they edit the same field, the second is told first.
 *
 * @example <SettingsForm fields={WORKSPACE_FIELDS} url={url} stored={workspace} close={close} />
 */
export function SettingsForm<Answer>(props: SettingsFormProps<Answer>): ReactNode {
  const { url, stored, defaults = {}, query = {}, submit = "Save", close, onSaved = close } = props;
  const fields = Object.fromEntries(
    Object.entries(props.fields).filter(([, { onlyNew }]) => !(stored && onlyNew)),
  );
  // The page behind the form is read again and again. An edit is relative to what was seen here.
  const [opened, setOpened] = useState<Stored>(stored ?? defaults);
  const [typed, setTyped] = useState<Texts>({});
  const before = textsOf(fields, opened);
  const texts = { ...before, ...typed };
  const shown = shownFields(fields, texts);

  async function send(): Promise<Answer> {
    const edits = editsOf(fields, opened, typed);
    if (!stored) return api("POST", withQuery(url, query), bodyOf(fields, opened, edits, true));

    const now = await api<Stored>("GET", url);
    const clashes = clashesOf(fields, opened, now, edits);
    setOpened(now);
    setTyped(edits);
    if (Object.keys(clashes).length > 0) throw new FieldErrors(clashes);
    const body = bodyOf(fields, now, edits);
    if (Object.keys(body).length === 0) return now as Answer;
    const version = now.updated_at ? { "if-match": `"${now.updated_at}"` } : undefined;
    return api("PATCH", withQuery(url, query), body, version);
  }
  const save = useAction(
    () =>
      send().catch((error: Error) => {
        throw error instanceof FieldErrors ? error : labelled(shown, error);
      }),
    (answer) => {
      if (stored) setOpened(answer as Stored);
      setTyped({});
      onSaved?.(answer);
    },
  );

  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const wrong = [...(body.current?.querySelectorAll<HTMLElement>("[aria-invalid=true]") ?? [])];
    for (const control of wrong) control.closest("details")?.setAttribute("open", "");
    wrong[0]?.focus();
  }, [save.error]);

  const errors = save.error instanceof FieldErrors ? save.error.byField : null;
  const control = ([name, field]: [string, FieldSpec]): ReactNode => (
    <FieldControl
      key={name}
      field={
        stored && field.control === "password" ? { ...field, placeholder: "unchanged" } : field
      }
      text={texts[name] ?? ""}
      error={errors?.[name]}
      warning={field.warn?.(texts[name]?.trim() ?? "", before)}
      onChange={(text) => setTyped((last) => ({ ...last, [name]: text }))}
    />
  );
  return (
    <Form
      state={{ isPending: save.isPending, error: errors ? null : save.error }}
      submit={submit}
      onSubmit={() => save.mutate()}
      onCancel={close}
    >
      <div ref={body} className="stack">
        {[...Map.groupBy(shown, ([, { section = "" }]) => section)].map(([heading, group]) => {
          const grid = <div className="fields">{group.map(control)}</div>;
          if (!heading) return <div key="">{grid}</div>;
          return (
            <details key={heading}>
              <summary>{heading}</summary>
              {grid}
            </details>
          );
        })}
      </div>
    </Form>
  );
}
