import { type ReactNode, useState } from "react";
import { type SkillFile, type SkillFolder, SkillPath, skillRoute } from "../../../schema/skills.ts";
import { api } from "../api/client.ts";
import { fileSize } from "../format.ts";
import { ActionForm, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Field } from "../ui/form.tsx";
import { Empty } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";

function FileForm({ name, close }: { name: string; close: () => void }): ReactNode {
  const [file, setFile] = useState<File>();
  function send(typed: string): Promise<unknown> {
    const path = /(^|\/)$/.test(typed) ? typed + (file?.name ?? "") : typed;
    // The browser would resolve a `..` before the API could refuse it.
    const problem = SkillPath.safeParse(path).error?.issues[0]?.message;
    if (problem) throw new Error(`The path ${problem}.`);
    return api("PUT", skillRoute(name, path), file);
  }
  return (
    <ActionForm submit="Add" act={(values) => send(values.text("path"))} close={close}>
      <Field label="File">
        <input type="file" required onChange={(event) => setFile(event.target.files?.[0])} />
      </Field>
      <Field
        label="Path"
        hint="Such as references/ or references/api.md. A file that has it is replaced."
      >
        <input name="path" placeholder={file?.name} />
      </Field>
    </ActionForm>
  );
}

function columnsOf(name: string): Column<SkillFile>[] {
  return [
    {
      head: "File",
      kind: "main",
      cell: ({ path }) => (
        <a className="mono" href={skillRoute(name, path)} download>
          {path}
        </a>
      ),
    },
    { head: "Size", kind: "number", cell: ({ size }) => fileSize(size) },
    {
      head: "Action",
      cell: ({ path }) => (
        <ConfirmButton
          label="Remove"
          question={`Remove ${path} from ${name}?`}
          act={() => api("DELETE", skillRoute(name, path))}
        />
      ),
    },
  ];
}

export function Files({ name, files }: SkillFolder): ReactNode {
  const add = (
    <DialogButton label="Add a file">
      {(close) => <FileForm name={name} close={close} />}
    </DialogButton>
  );
  return (
    <Panel title="Other files" aside={add}>
      <Table
        rows={files}
        columns={columnsOf(name)}
        keyOf={({ path }) => path}
        empty={
          <Empty title="No other files">
            The model can read text, images and PDFs that the instructions point to.
          </Empty>
        }
      />
    </Panel>
  );
}
