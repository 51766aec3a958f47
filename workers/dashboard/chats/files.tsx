// A chat's files on the page: those of a message, and those that wait to be sent.

import type { ReactNode } from "react";
import { IMAGE_TYPE } from "../../../schema/files.ts";
import type { FilePart } from "../../../schema/messages.ts";
import { path } from "../api/client.ts";
import { fileSize } from "../format.ts";
import { Icon } from "../ui/icon.tsx";
import { type DraftFile, fileOf } from "./use-draft.ts";
import "./files.css";

function Label({ name, note }: { name: string; note: string }): ReactNode {
  return (
    <>
      <Icon name="file" />
      <bdi className="clip" title={name}>
        {name}
      </bdi>
      <small>{note}</small>
    </>
  );
}

export function FileLink({ chatId, file }: { chatId: string; file: FilePart }): ReactNode {
  const href = path`/api/chats/${chatId}/files/${file.id}`;
  const name = file.name ?? file.media_type;
  const isImage = IMAGE_TYPE.test(file.media_type);
  return (
    <a className={isImage ? "file" : "file chip"} href={href} download={file.name ?? ""}>
      {isImage ? (
        <img src={href} alt={name} title={name} loading="lazy" />
      ) : (
        <Label name={name} note={fileSize(file.size)} />
      )}
    </a>
  );
}

interface DraftFilesProps {
  files: DraftFile[];
  remove: (file: DraftFile) => void;
}

export function DraftFiles({ files, remove }: DraftFilesProps): ReactNode {
  if (files.length === 0) return null;
  return (
    <ul className="row draft-files" aria-label="Files to send">
      {files.map((file) => (
        <li key={file.id} className={fileOf(file) ? "chip" : "chip lost"}>
          <Label name={file.name} note={fileOf(file) ? fileSize(file.size) : "attach it again"} />
          <button
            type="button"
            className="link"
            aria-label={`Remove ${file.name}`}
            // The next file moves under the pointer, where a double click would remove it too.
            onClick={({ detail }) => detail > 1 || remove(file)}
          >
            <Icon name="close" />
          </button>
        </li>
      ))}
    </ul>
  );
}
