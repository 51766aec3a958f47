import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Assistant, AssistantCard, AssistantPage } from "../../../schema/assistants.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { nameOf, plural } from "../format.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Tag, When } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { Step } from "../ui/step.tsx";
import { ASSISTANT_FIELDS } from "./assistant-fields.ts";
import { assistantHref, StartChat } from "./links.tsx";
import { createAssistant } from "./save.ts";
import "./assistants-page.css";

const URL = "/api/assistants";

function Traits({ model, mode, actors, output_schema, schedules }: Assistant): ReactNode {
  const traits = [
    model,
    mode !== "normal" && `${mode} mode`,
    actors && (actors.length > 0 ? "limited access" : "admins only"),
    output_schema && "structured output",
    schedules.length > 0 && plural(schedules.length, "schedule"),
  ].filter(Boolean);
  if (traits.length === 0) return null;
  return (
    <div className="row">
      {traits.map((trait, index) => (
        <Tag key={index}>{trait}</Tag>
      ))}
    </div>
  );
}

function Card({ assistant }: { assistant: Assistant | AssistantCard }): ReactNode {
  const { slug, name, description } = assistant;
  const whole = "version" in assistant ? assistant : null;
  return (
    <li className="panel padded stack">
      <div>
        <h2>
          <Link className="name" href={assistantHref(slug)}>
            {name ?? slug}
          </Link>
        </h2>
        {name && <code className="muted">{slug}</code>}
      </div>
      {description && <p className="clamp-4">{description}</p>}
      {whole && <Traits {...whole} />}
      <div className="row">
        <StartChat slug={slug} />
        {whole && (
          <Link className="button" href={assistantHref(slug)}>
            Edit
          </Link>
        )}
        {whole && (
          <small className="grow clip" title={`Saved by ${nameOf(whole.updated_by)}`}>
            Version {whole.version}, <When time={whole.updated_at} />
          </small>
        )}
      </div>
    </li>
  );
}

function FirstSteps(): ReactNode {
  return (
    <Panel title="No assistants yet">
      <ol className="steps">
        <Step title="Give it a job" done={false}>
          Press <strong>New assistant</strong>, and write a prompt for one job, such as a helpdesk
          or on-call triage. Choose its model, the tools that it may call, and who may use it.
        </Step>
        <Step title="Try it" done={false}>
          Chat with it beside its form. Each save is a version, which you can compare with another
          or roll back to.
        </Step>
        <Step title="Put it to work" done={false}>
          Pick it for a new chat, a <Link href="/settings/slack">Slack channel</Link> or a{" "}
          <Link href="/settings/hooks">hook</Link>. To keep it in git, run{" "}
          <code>dunlin config export</code>.
        </Step>
      </ol>
    </Panel>
  );
}

function NewAssistant(): ReactNode {
  return (
    <DialogButton label="New assistant" className="primary">
      {(close) => (
        <SettingsForm
          fields={ASSISTANT_FIELDS}
          url={URL}
          defaults={{ mode: "normal", memory: "off" }}
          write={createAssistant}
          submit="Create"
          close={close}
          onSaved={({ slug }) => navigate(assistantHref(slug))}
        />
      )}
    </DialogButton>
  );
}

export function AssistantsPage(): ReactNode {
  // The list holds every prompt, so it is not polled. Coming back to the tab reads it again.
  const page = useResource<AssistantPage>(URL, { refreshMs: false });
  const isAdmin = useIsAdmin();
  const empty = isAdmin ? (
    <FirstSteps />
  ) : (
    <div className="panel">
      <Empty title="There is no assistant for you yet">
        An admin can make one, or let you use one. You can still{" "}
        <Link href="/chats/new">start a chat</Link> without.
      </Empty>
    </div>
  );
  return (
    <Page title="Assistants" actions={isAdmin && <NewAssistant />}>
      <p className="muted">An assistant is a prompt, a model and a set of tools, under one name.</p>
      <Loaded from={page}>
        {({ assistants }) =>
          assistants.length === 0 ? (
            empty
          ) : (
            <ul className="assistant-cards" aria-label="Assistants">
              {assistants.map((assistant) => (
                <Card key={assistant.slug} assistant={assistant} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
