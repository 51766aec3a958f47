import { type ReactNode, useState } from "react";
import type { ImportResult } from "../../../schema/server-import.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { plural } from "../format.ts";
import { Field, Form } from "../ui/form.tsx";
import { Badge, Tag } from "../ui/marks.tsx";
import { Notice } from "../ui/notices.tsx";

function Outcome({ dry_run, imported, skipped, warnings }: ImportResult): ReactNode {
  return (
    <>
      <h3>
        {dry_run
          ? "Preview: nothing is saved yet"
          : `Imported ${plural(imported.length, "server")}`}
      </h3>
      <ul className="panel lines">
        {imported.map(({ slug, url, action, enabled }) => (
          <li key={slug}>
            <strong>{slug}</strong> <Badge status={action} /> {!enabled && <Tag>disabled</Tag>}
            <p className="muted">{url}</p>
          </li>
        ))}
        {skipped.map(({ name, reason }, index) => (
          <li key={index}>
            <strong>{name}</strong> <Badge status="skipped" />
            <p className="muted">{reason}</p>
          </li>
        ))}
      </ul>
      {warnings.map((warning, index) => (
        <Notice key={index} tone="warn">
          {warning}
        </Notice>
      ))}
    </>
  );
}

/** A file goes as its bytes, since the importer works out its encoding. */
export function ImportForm({ close }: { close: () => void }): ReactNode {
  const [pasted, setPasted] = useState("");
  const [file, setFile] = useState<File | null>(null);
  const importing = useAction(({ body, dryRun }: { body: Blob; dryRun: boolean }) =>
    api<ImportResult>("POST", `/api/servers/import?dry_run=${dryRun}`, body),
  );
  const result = importing.data;
  const ready = result?.dry_run ? result.imported.length : 0;
  const choose = (chosen: File | undefined): void => {
    if (!chosen) return;
    setFile(chosen);
    setPasted("");
    importing.mutate({ body: chosen, dryRun: true });
  };

  if (result && !result.dry_run) {
    return (
      <Form state={importing} submit="Done" onSubmit={close}>
        <Outcome {...result} />
      </Form>
    );
  }
  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length > 0) event.preventDefault();
        choose(event.dataTransfer.files[0]);
      }}
    >
      <Form
        state={importing}
        submit={ready > 0 ? `Import ${plural(ready, "server")}` : "Preview"}
        onSubmit={() => importing.mutate({ body: file ?? new Blob([pasted]), dryRun: ready === 0 })}
        onCancel={close}
      >
        <Field
          label="Paste a config, or drop its file here"
          hint="From Claude, Cursor, VS Code, Windsurf, Gemini, Codex, Zed or opencode."
        >
          <textarea
            className="mono"
            rows={7}
            spellCheck={false}
            placeholder={file?.name ?? '{ "mcpServers": { … } }'}
            value={pasted}
            onChange={(event) => {
              setPasted(event.target.value);
              setFile(null);
              importing.reset();
            }}
          />
        </Field>
        <Field label="Or choose a file">
          <input type="file" onChange={(event) => choose(event.target.files?.[0])} />
        </Field>
        {result && <Outcome {...result} />}
      </Form>
    </div>
  );
}
