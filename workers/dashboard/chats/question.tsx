// A server's question to a person: a form to fill in, or a page to visit.

import type { ReactNode } from "react";
import type { PendingAction } from "../../../schema/chats.ts";
import type { QuestionAnswer } from "../../../schema/questions.ts";
import { api, path } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { Form } from "../ui/form.tsx";
import { Notice } from "../ui/notices.tsx";
import { useKept } from "../ui/use-kept.ts";
import { contentOf, faultIn, type Typed } from "./answers.ts";
import { ServerFields } from "./server-fields.tsx";

/** It has a button and no link, since a browser connects ahead to a link under the pointer. */
function Visit({ url }: { url: URL }): ReactNode {
  const { href, host, protocol } = url;
  const rest = href.slice(href.indexOf("/", `${protocol}//`.length));
  return (
    <>
      <p className="visit" dir="ltr">
        {href.slice(0, -(host + rest).length)}
        <strong>{host}</strong>
        {rest}
      </p>
      {/(^|\.)xn--/.test(host) && (
        <Notice tone="warn">
          This host’s name has letters from outside ASCII, and may imitate another.
        </Notice>
      )}
      <div className="row">
        <button type="button" onClick={() => window.open(href, "_blank", "noopener,noreferrer")}>
          Open the page
        </button>
        <small>Check its host first. Accept once you are done there.</small>
      </div>
    </>
  );
}

export function Question({ chatId, action }: { chatId: string; action: PendingAction }): ReactNode {
  const { call_id, server, question, message, schema, url } = action;
  const [kept, keep] = useKept<Typed>("answer", `${chatId}/${call_id}/${question}`);
  const typed = kept ?? {};
  const answering = useAction(
    (choice: QuestionAnswer["action"]) =>
      api("POST", path`/api/chats/${chatId}/inputs`, {
        call_id,
        question,
        action: choice,
        content: choice === "accept" && schema ? contentOf(schema, typed) : undefined,
      }),
    () => keep(() => null),
  );
  const { isPending, error, mutate } = answering;
  const fault = schema && faultIn(schema, "content.", error?.message);
  return (
    <Form
      state={{ isPending, error: fault ? null : error }}
      submit="Accept"
      onSubmit={() => mutate("accept")}
      aside={
        <>
          <button
            type="button"
            className="danger"
            aria-disabled={isPending}
            onClick={() => mutate("decline")}
          >
            Decline
          </button>
          <button type="button" aria-disabled={isPending} onClick={() => mutate("cancel")}>
            Cancel
          </button>
          <small>Your answer goes to {server}.</small>
        </>
      }
    >
      <p className="plain" dir="auto">
        {message}
      </p>
      {url && <Visit url={new URL(url)} />}
      {schema && (
        <ServerFields
          form={schema}
          typed={typed}
          change={(name, entry) => keep((last) => ({ ...last, [name]: entry }))}
          fault={fault}
        />
      )}
    </Form>
  );
}
