import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { type SkillFolder, skillRoute } from "../../../schema/skills.ts";
import { api } from "../api/client.ts";
import { remember, useResource } from "../api/queries.ts";
import { ASSISTANTS, AssistantTag } from "../assistants/links.tsx";
import { ConfirmButton } from "../ui/buttons.tsx";
import { When } from "../ui/marks.tsx";
import { Loaded } from "../ui/notices.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { EditorForm } from "../ui/settings-form.tsx";
import { useEditor, useStandingEdits } from "../ui/use-editor.ts";
import { Files } from "./files.tsx";
import { changeSkill } from "./save.ts";
import { SKILL_FIELDS } from "./skill-fields.ts";
import { SKILLS } from "./skills.tsx";

function Instructions({ skill, url }: { skill: SkillFolder; url: string }): ReactNode {
  const editor = useEditor<SkillFolder>(
    {
      fields: SKILL_FIELDS,
      url,
      stored: skill,
      write: ({ text }, now) => changeSkill(now as SkillFolder, String(text)),
      onSaved: (saved) => remember(url, saved),
    },
    useStandingEdits(url, SKILL_FIELDS, skill),
  );
  const aside =
    editor.edited.length > 0 ? (
      <>
        <button type="button" onClick={editor.discard}>
          Discard
        </button>
        <small role="status">Not saved yet</small>
      </>
    ) : (
      <small role="status">
        Saved <When time={skill.updated_at} />
      </small>
    );
  return (
    <Panel title="Instructions">
      <div className="padded">
        <EditorForm editor={editor} aside={aside} />
      </div>
    </Panel>
  );
}

function Users({ assistants }: SkillFolder): ReactNode {
  if (assistants.length === 0)
    return (
      <p className="muted">
        No assistant has this skill yet. Add its name to the skills of one under{" "}
        <Link href={ASSISTANTS.href}>Assistants</Link>.
      </p>
    );
  return (
    <div className="row">
      <span className="muted">Given to</span>
      {assistants.map((slug) => (
        <AssistantTag key={slug} slug={slug} />
      ))}
    </div>
  );
}

function deleteQuestion({ name, assistants }: SkillFolder): string {
  const question = `Delete ${name} and all its files for good?`;
  return assistants.length > 0 ? `${question} It is given to ${assistants.join(", ")}.` : question;
}

export function SkillPage({ name }: { name: string }): ReactNode {
  const [, navigate] = useLocation();
  const url = `${skillRoute(name)}/files`;
  const folder = useResource<SkillFolder>(url);
  const actions = folder.data && (
    <ConfirmButton
      label="Delete"
      question={deleteQuestion(folder.data)}
      act={() => api("DELETE", skillRoute(name)).then(() => navigate(SKILLS.href))}
    />
  );
  return (
    <Page title={name} parent={SKILLS} actions={actions}>
      <Loaded from={folder}>
        {(skill) => (
          <>
            <Users {...skill} />
            <Instructions skill={skill} url={url} />
            <Files {...skill} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
