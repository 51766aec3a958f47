import { type ReactNode, useMemo } from "react";
import { Link, useSearchParams } from "wouter";
import {
  type Assistant,
  AssistantDefinition,
  MAX_KEPT_VERSIONS,
  type VersionPage,
} from "../../../schema/assistants.ts";
import { path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { nameOf } from "../format.ts";
import { VersionRatings } from "../runs/ratings.tsx";
import { ActionForm } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Tag, When } from "../ui/marks.tsx";
import { Loaded, Notice } from "../ui/notices.tsx";
import { ASSISTANT_FIELDS } from "./assistant-fields.ts";
import { Changes } from "./changes.tsx";
import { changesBetween } from "./compare.ts";
import { assistantHref } from "./links.tsx";
import { rollBack } from "./save.ts";
import "./versions.css";

/** What the first version is compared with. It goes by the number 0. */
const BLANK = AssistantDefinition.parse({});

interface VersionsProps {
  assistant: Assistant;
  isEdited: boolean;
  onRolledBack: () => void;
}

function RollbackForm(props: VersionsProps & { to: Assistant; close: () => void }): ReactNode {
  const { assistant, to, isEdited, onRolledBack, close } = props;
  const act = (): Promise<void> => rollBack(assistant, to.version).then(onRolledBack);
  return (
    <ActionForm submit="Roll back" act={act} close={close}>
      <p>
        This saves version {to.version} again as a new version, with these changes to version{" "}
        {assistant.version}.
      </p>
      <Changes from={assistant} to={to} />
      {isEdited && <Notice tone="warn">The changes that you have not saved are discarded.</Notice>}
    </ActionForm>
  );
}

function summaryOf(version: Assistant, previous: Assistant | undefined): string {
  if (!previous) return version.version === 1 ? "The first version" : "The oldest that is kept";
  const labels = changesBetween(ASSISTANT_FIELDS, previous, version).map(({ label }) => label);
  return labels.join(", ") || "The hidden part of a URL";
}

function History({ versions, ...props }: VersionsProps & VersionPage): ReactNode {
  const { slug, version: current } = props.assistant;
  const [params, setParams] = useSearchParams();
  const numbered = (number: number): Assistant | undefined =>
    versions.find(({ version }) => version === number);
  const asked = numbered(Number(params.get("to")));
  const to = asked ?? versions[0] ?? props.assistant;
  const from = numbered(Number(params.get("from") ?? to.version - 1));
  const summaries = useMemo(
    () => versions.map((version, index) => summaryOf(version, versions[index + 1])),
    [versions],
  );

  const pair = { from: String(from?.version ?? 0), to: String(to.version) };
  const choice = (name: keyof typeof pair, label: string): ReactNode => (
    <select
      aria-label={label}
      value={pair[name]}
      onChange={({ target }) =>
        setParams({ side: "versions", ...pair, [name]: target.value }, { replace: true })
      }
    >
      {versions.map(({ version }) => (
        <option key={version} value={version}>{`Version ${version}`}</option>
      ))}
      {name === "from" && <option value={0}>A blank assistant</option>}
    </select>
  );
  return (
    <>
      <ul className="lines versions" aria-label="Versions">
        {versions.map((each, index) => (
          <li key={each.version} className="row" aria-current={each === to}>
            <div className="grow">
              <Link
                className="name"
                replace
                href={withQuery(assistantHref(slug), { side: "versions", to: each.version })}
              >
                Version {each.version}
              </Link>{" "}
              <small>
                by {nameOf(each.updated_by)}, <When time={each.updated_at} />
              </small>
              <p className="muted clip">{summaries[index]}</p>
            </div>
            <VersionRatings slug={slug} version={each.version} />
            {each.version === current ? (
              <Tag>current</Tag>
            ) : (
              <DialogButton label="Roll back" title={`Roll back to version ${each.version}`}>
                {(close) => <RollbackForm {...props} to={each} close={close} />}
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
      <section className="stack padded" aria-label="Comparison">
        {params.has("to") && !asked && (
          <Notice tone="warn">
            There is no version {params.get("to")}. The last {MAX_KEPT_VERSIONS} are kept.
          </Notice>
        )}
        <div className="row">
          Changes from {choice("from", "Compare from")} to {choice("to", "Compare to")}
        </div>
        <Changes from={from ?? BLANK} to={to} />
      </section>
    </>
  );
}

export function Versions(props: VersionsProps): ReactNode {
  const page = useResource<VersionPage>(path`/api/assistants/${props.assistant.slug}/versions`, {
    query: { limit: MAX_KEPT_VERSIONS },
    refreshMs: false,
  });
  return (
    <div className="scrolls">
      <Loaded from={page}>{(data) => <History {...props} {...data} />}</Loaded>
    </div>
  );
}
