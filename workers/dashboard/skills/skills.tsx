import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import type { ListedSkill, SkillPage, StoredSkill } from "../../../schema/skills.ts";
import { path } from "../api/client.ts";
import { useAction, useResource } from "../api/queries.ts";
import { fileSize } from "../format.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { useFilters } from "../ui/filters.tsx";
import { Check, Field, Form } from "../ui/form.tsx";
import { List } from "../ui/list.tsx";
import { When } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";
import { createSkill, uploadFolder } from "./save.ts";
import { NEW_SKILL_FIELDS } from "./skill-fields.ts";
import "./skills.css";

export const SKILLS = { href: "/settings/skills", label: "Skills" };

function skillHref(name: string): string {
  return SKILLS.href + path`/${name}`;
}

const COLUMNS: Column<ListedSkill>[] = [
  {
    head: "Skill",
    kind: "main",
    cell: ({ name, description }) => (
      <div className="skill-summary">
        <Link href={skillHref(name)}>{name}</Link>
        <small className="clamp-2">{description}</small>
      </div>
    ),
  },
  {
    head: "Assistants",
    cell: ({ assistants }) => <Clipped text={assistants.join(", ") || "none"} />,
  },
  { head: "Files", kind: "number", cell: ({ file_count }) => file_count },
  { head: "Size", kind: "number", cell: ({ size }) => fileSize(size) },
  { head: "Changed", cell: ({ updated_at }) => <When time={updated_at} /> },
];

interface FormProps {
  close: () => void;
  onSaved: (skill: StoredSkill) => void;
}

function UploadForm({ close, onSaved }: FormProps): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  const action = useAction((mayReplace: boolean) => uploadFolder(files, mayReplace), onSaved);
  return (
    <Form
      state={action}
      submit="Upload"
      onSubmit={(values) => action.mutate(values.isChecked("replace"))}
      onCancel={close}
    >
      <Field label="Folder" hint="It has the skill's name, and a SKILL.md at its top.">
        <input
          type="file"
          required
          {...{ webkitdirectory: "" }}
          onChange={(event) => setFiles([...(event.target.files ?? [])])}
        />
      </Field>
      <Check
        name="replace"
        label="Replace a skill of that name, with all its files"
        checked={false}
      />
    </Form>
  );
}

export function Skills(): ReactNode {
  const [, navigate] = useLocation();
  const page = useResource<SkillPage>("/api/skills", { query: useFilters() });
  const open = ({ name }: StoredSkill): void => navigate(skillHref(name));
  return (
    <>
      <div className="row">
        <p className="muted grow skills-about">
          Instructions for particular tasks. An assistant reads those that it is given when they
          fit.
        </p>
        <DialogButton label="Upload a folder">
          {(close) => <UploadForm close={close} onSaved={open} />}
        </DialogButton>
        <DialogButton label="New skill" className="primary">
          {(close) => (
            <SettingsForm
              fields={NEW_SKILL_FIELDS}
              url="/api/skills"
              write={createSkill}
              submit="Create"
              close={close}
              onSaved={open}
            />
          )}
        </DialogButton>
      </div>
      <List from={page}>
        {({ skills }) => (
          <Table
            rows={skills}
            columns={COLUMNS}
            keyOf={({ name }) => name}
            empty={
              <Empty title="No skills yet">
                Write one, or upload a folder in the Agent Skills format. Then add its name to an
                assistant's skills.
              </Empty>
            }
          />
        )}
      </List>
    </>
  );
}
