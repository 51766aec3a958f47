import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Assistant, AssistantCard } from "../../../schema/assistants.ts";
import type { ChatTools } from "../../../schema/chats.ts";
import { api, path, withQuery } from "../api/client.ts";
import { refresh, remember, useResource } from "../api/queries.ts";
import { ToolGroups } from "../chats/tool-groups.tsx";
import { nameOf, plural } from "../format.ts";
import { DraftReplays } from "../replays/draft-replays.tsx";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { useParam } from "../ui/filters.tsx";
import { Tag, When } from "../ui/marks.tsx";
import { Loaded, Notice } from "../ui/notices.tsx";
import { Page, Tabs } from "../ui/page.tsx";
import { EditorForm } from "../ui/settings-form.tsx";
import { type Editor, useEditor, useStandingEdits } from "../ui/use-editor.ts";
import { ASSISTANT_FIELDS } from "./assistant-fields.ts";
import { ASSISTANTS, assistantHref, StartChat } from "./links.tsx";
import { changeAssistant } from "./save.ts";
import { TrialChat, useTrial } from "./trial.tsx";
import { Versions } from "./versions.tsx";
import "./workbench.css";

const SIDES = ["Try it", "Replay", "Tools", "Versions"] as const;
/** A longer list would take the form's room. */
const MAX_NAMED_EDITS = 3;

interface ViewProps {
  assistant: Assistant;
  url: string;
}

function SaveState(props: { assistant: Assistant; editor: Editor<Assistant> }): ReactNode {
  const { version, updated_by, updated_at } = props.assistant;
  const { fields, edited, discard } = props.editor;
  const labels =
    edited.length > MAX_NAMED_EDITS
      ? plural(edited.length, "field")
      : edited.map((name) => fields[name]?.label).join(", ");
  return (
    <>
      {labels && (
        <button type="button" onClick={discard}>
          Discard
        </button>
      )}
      <small className={labels ? "grow warning" : "grow"} role="status">
        {labels ? (
          `Not saved: ${labels}`
        ) : (
          <>
            Version {version} was saved by {nameOf(updated_by)}, <When time={updated_at} />.
          </>
        )}
      </small>
    </>
  );
}

/** A disabled server is not even asked for its tools, so no list of tools or failures has it. */
function AbsentServers(props: { assistant: Assistant; tools: ChatTools }): ReactNode {
  const { servers, mode } = props.assistant;
  const asked = props.tools.mcp_connect.map(({ slug }) => slug);
  const absent = (servers ?? []).filter((slug) => !asked.includes(slug));
  if (absent.length === 0 || mode === "explore") return null;
  return (
    <p className="side-note warning">
      It gets nothing from {absent.join(", ")}. Check that each is on the{" "}
      <Link href="/servers">Servers page</Link>, enabled, and open to you.
    </p>
  );
}

function Tools({ assistant, url, isEdited }: ViewProps & { isEdited: boolean }): ReactNode {
  const tools = useResource<ChatTools>(`${url}/tools`, { refreshMs: false });
  return (
    <div className="scrolls" role="region" aria-label="Tools" tabIndex={0}>
      <p className="side-note muted">
        The model gets these in your chats with version {assistant.version}. Other people may have
        other servers. {isEdited && <span className="warning">Save to see your changes here.</span>}
      </p>
      <Loaded from={tools}>
        {(data) => (
          <>
            <AbsentServers assistant={assistant} tools={data} />
            <ToolGroups {...data} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Workbench({ assistant, url }: ViewProps): ReactNode {
  const { slug, name, version } = assistant;
  const editor = useEditor<Assistant>(
    {
      fields: ASSISTANT_FIELDS,
      url,
      stored: assistant,
      write: (changes, now) => changeAssistant(now as Assistant, changes),
      onSaved: (saved) => remember(url, saved),
    },
    useStandingEdits(url, ASSISTANT_FIELDS, assistant),
  );
  const trial = useTrial(slug);
  const isEdited = editor.edited.length > 0;
  // Someone else's save changes the tools and the versions too.
  useEffect(() => () => refresh(`${url}/`), [url, version]);

  const [side] = useParam("side");
  // On a narrow screen the tabs lie under the form, where a link to one would seem to lead nowhere.
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (side) requestAnimationFrame(() => panel.current?.firstElementChild?.scrollIntoView());
  }, [side]);
  const tab = SIDES.find((each) => each.toLowerCase() === side) ?? SIDES[0];
  const links = SIDES.map((each, index) => [
    each,
    withQuery(assistantHref(slug), index > 0 ? { side: each.toLowerCase() } : {}),
  ]);
  const remove = async (): Promise<void> => {
    await api("DELETE", url);
    editor.discard();
    trial.forget();
    navigate(ASSISTANTS.href);
  };
  const actions = (
    <>
      <Link className="button" href={withQuery("/runs", { assistant: slug })}>
        Runs
      </Link>
      <Link className="button" href={withQuery("/usage", { assistant: slug })}>
        Usage
      </Link>
      {assistant.schedules.length > 0 && (
        <Link className="button" href={withQuery("/settings/schedules", { assistant: slug })}>
          Schedules
        </Link>
      )}
      <StartChat slug={slug} />
      <ConfirmButton
        label="Delete"
        question={`Delete ${slug} with all its versions and memories for good? Its schedules stop. Its chats can still be read, but get no more answers.`}
        act={remove}
      />
    </>
  );
  return (
    <Page
      className="workbench"
      title={name ?? slug}
      parent={ASSISTANTS}
      marks={name && <Tag>{slug}</Tag>}
      actions={actions}
    >
      <div className="workbench-columns">
        <section className="panel definition" aria-label="Definition">
          <EditorForm
            editor={editor}
            hasDigests
            aside={<SaveState assistant={assistant} editor={editor} />}
          />
        </section>
        <div className="panel chat-side" ref={panel}>
          <Tabs label="About this assistant" current={tab} links={Object.fromEntries(links)} />
          {tab === "Try it" && (
            <TrialChat assistant={assistant} trial={trial}>
              {isEdited && (
                <Notice tone="warn">
                  <div className="row">
                    <span className="grow">
                      Your changes are not saved, so this chat still runs version {version}.
                    </span>
                    <ActionButton
                      act={() => editor.save.mutateAsync(editor.texts).then(trial.askAgain)}
                    >
                      Save and try
                    </ActionButton>
                  </div>
                </Notice>
              )}
            </TrialChat>
          )}
          {tab === "Replay" && <DraftReplays assistant={assistant} editor={editor} />}
          {tab === "Tools" && <Tools assistant={assistant} url={url} isEdited={isEdited} />}
          {tab === "Versions" && (
            <Versions assistant={assistant} isEdited={isEdited} onRolledBack={editor.discard} />
          )}
        </div>
      </div>
    </Page>
  );
}

function MembersView({ slug, name, description }: AssistantCard): ReactNode {
  return (
    <Page
      className="narrow"
      title={name ?? slug}
      parent={ASSISTANTS}
      marks={name && <Tag>{slug}</Tag>}
      actions={<StartChat slug={slug} />}
    >
      <p className="panel padded plain">{description ?? "This assistant has no description."}</p>
    </Page>
  );
}

export function AssistantPage({ slug }: { slug: string }): ReactNode {
  const url = path`/api/assistants/${slug}`;
  const assistant = useResource<Assistant | AssistantCard>(url);
  return (
    <Loaded from={assistant}>
      {(data) =>
        "version" in data ? <Workbench assistant={data} url={url} /> : <MembersView {...data} />
      }
    </Loaded>
  );
}
