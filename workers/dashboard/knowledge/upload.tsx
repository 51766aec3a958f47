import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { documentRoute, MAX_DOCUMENT_BYTES } from "../../../schema/knowledge.ts";
import { formatBytes } from "../../../schema/limits.ts";
import { api } from "../api/client.ts";
import { dropRestOfDoubleClick } from "../api/double-click.ts";
import { refresh } from "../api/queries.ts";
import { plural } from "../format.ts";
import { FilePicker } from "../ui/file-picker.tsx";
import { Notice } from "../ui/notices.tsx";
import { type Chosen, dropped, picked } from "./chosen-files.ts";

const LIMIT = formatBytes(MAX_DOCUMENT_BYTES);

interface Tally {
  total: number;
  stored: number;
  /** A sentence for each file that was not stored. */
  problems: string[];
}

function isBusy({ total, stored, problems }: Tally): boolean {
  return stored + problems.length < total;
}

/** Gives the problem, if there is one. */
async function store(collection: string, { path, read }: Chosen): Promise<string | undefined> {
  try {
    const file = await read();
    if (file.size > MAX_DOCUMENT_BYTES) return `${path} is larger than the limit of ${LIMIT}.`;
    await api("PUT", documentRoute(collection, path), file);
    return undefined;
  } catch (error) {
    const { message } = error as Error;
    return message.startsWith(`${path} `) ? message : `${path}: ${message}`;
  }
}

export function Upload({ collection }: { collection: string }): ReactNode {
  const [tally, setTally] = useState<Tally>({ total: 0, stored: 0, problems: [] });
  const [isOver, setOver] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const queue = useRef(Promise.resolve());

  /** One at a time, behind those that are already on their way. */
  function send(files: Chosen[]): void {
    setTally((last) =>
      isBusy(last)
        ? { ...last, total: last.total + files.length }
        : { total: files.length, stored: 0, problems: [] },
    );
    queue.current = queue.current.then(async () => {
      for (const file of files) {
        const problem = await store(collection, file);
        setTally((last) =>
          problem
            ? { ...last, problems: [...last.problems, problem] }
            : { ...last, stored: last.stored + 1 },
        );
      }
      refresh("/api/knowledge");
    });
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    const fail = (problem: string): void =>
      setTally((last) => ({
        ...last,
        total: last.total + 1,
        problems: [...last.problems, problem],
      }));
    dropped(event.dataTransfer).then(
      (files) => (files.length > 0 ? send(files) : fail("What was dropped holds no documents.")),
      (error: Error) => fail(`The folder could not be read: ${error.message}`),
    );
  }

  const { total, stored, problems } = tally;
  return (
    <section
      aria-label="Upload"
      className={isOver ? "drop-zone over stack" : "drop-zone stack"}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <div className="row">
        <p className="grow">
          Drop files or folders here.{" "}
          <span className="muted">
            Markdown, text, HTML or PDF, up to {LIMIT} each. A file replaces the document of its
            name.
          </span>
        </p>
        <button
          type="button"
          className="primary"
          onClick={() => {
            dropRestOfDoubleClick();
            picker.current?.click();
          }}
        >
          Choose files
        </button>
        <FilePicker ref={picker} multiple onPick={(files) => send(picked(files))} />
      </div>
      {total > 0 && (
        <p role="status">
          Stored {stored.toLocaleString()} of {plural(total, "file")}
          {isBusy(tally) ? " so far. Keep this tab open." : "."}
        </p>
      )}
      {problems.length > 0 && (
        <Notice tone="bad">
          <ul>
            {problems.map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
          </ul>
        </Notice>
      )}
    </section>
  );
}
