import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { describeUnread } from "../../../schema/files.ts";
import { filesOf, type Message, type Part, textOf } from "../../../schema/messages.ts";
import { api, path } from "../api/client.ts";
import { nameOf } from "../format.ts";
import { ActionForm } from "../ui/buttons.tsx";
import { Field } from "../ui/form.tsx";
import { Badge, Code, When } from "../ui/marks.tsx";
import { Notice } from "../ui/notices.tsx";
import { Fold } from "../ui/page.tsx";
import { asIndentedJson } from "./arguments.ts";
import { FileLink } from "./files.tsx";
import { Markdown } from "./markdown.tsx";
import { Thumbs } from "./thumbs.tsx";
import { ToolCall } from "./tool-call.tsx";

/** Markdown would eat the asterisks and backslashes of a structured reply. */
function Reply({ text }: { text: string }): ReactNode {
  const value = asIndentedJson(text);
  return value === null ? <Markdown text={text} /> : <Code>{value}</Code>;
}

interface MessageProps {
  chatId: string;
  message: Message;
  /** The tool messages that follow it. */
  answers: Message[];
}

function Parts({ chatId, message, answers }: MessageProps): ReactNode {
  const files = [message, ...answers].flatMap(({ parts }) => filesOf(parts));
  const answerTo = ({ id }: { id: string }): Message | undefined =>
    answers.find(({ parts: [first] }) => first?.type === "tool_result" && first.call_id === id);
  const show = (part: Part): ReactNode => {
    switch (part.type) {
      case "text":
        return message.role === "user" ? (
          part.text && <p className="plain">{part.text}</p>
        ) : (
          <Reply text={part.text} />
        );
      case "reasoning":
        return (
          part.text && (
            <Fold summary="Reasoning">
              <Markdown text={part.text} />
            </Fold>
          )
        );
      case "file":
        return null;
      case "tool_call":
        return <ToolCall chatId={chatId} call={part} answer={answerTo(part)} />;
      case "tool_result":
        return <ToolCall chatId={chatId} answer={message} />;
    }
  };
  return (
    <>
      {message.unread_files?.map((file) => (
        <Notice key={file.id} tone="warn">
          {describeUnread(file)}
        </Notice>
      ))}
      {message.parts.map(show).map((shown, index) => shown && <div key={index}>{shown}</div>)}
      {files.length > 0 && (
        <div className="row">
          {files.map((file) => (
            <FileLink key={file.id} chatId={chatId} file={file} />
          ))}
        </div>
      )}
    </>
  );
}

export function MessageView(props: MessageProps & { continues: boolean }): ReactNode {
  const { chatId, message, continues } = props;
  const [editing, setEditing] = useState(false);
  const isUser = message.role === "user";
  const isFinalReply =
    message.role === "assistant" && !message.parts.some(({ type }) => type === "tool_call");
  const files = filesOf(message.parts);
  return (
    <article className={`message ${message.role}`}>
      {(!continues || message.interrupted || message.truncated) && (
        <div className="byline">
          <strong className="clip">{isUser ? nameOf(message.actor ?? "") : message.model}</strong>
          <When time={message.created_at} />
          {message.interrupted && <Badge status="interrupted" />}
          {message.truncated && <Badge status="truncated" />}
          {!isUser && message.run_id && <Link href={path`/runs/${message.run_id}`}>View run</Link>}
          {isUser && !editing && (
            <button type="button" className="link" onClick={() => setEditing(true)}>
              Edit
            </button>
          )}
        </div>
      )}
      {editing ? (
        <ActionForm
          submit="Save and run"
          close={() => setEditing(false)}
          act={(values) =>
            api("PATCH", path`/api/chats/${chatId}/messages/${message.id}`, {
              text: values.text("text"),
              remove_files: files
                .map(({ id }) => id)
                .filter((id) => !values.isChecked(`keep-${id}`)),
            })
          }
        >
          <Field label="Edited message" hint="Everything after this message is dropped.">
            <textarea
              name="text"
              rows={3}
              required={files.length === 0}
              autoFocus
              defaultValue={textOf(message.parts)}
            />
          </Field>
          {files.map(({ id, name, media_type }) => (
            <label key={id} className="keep-file">
              <input type="checkbox" name={`keep-${id}`} defaultChecked />
              Keep <bdi className="clip">{name ?? media_type}</bdi>
            </label>
          ))}
        </ActionForm>
      ) : (
        <Parts {...props} />
      )}
      {isFinalReply && <Thumbs chatId={chatId} message={message} />}
    </article>
  );
}
