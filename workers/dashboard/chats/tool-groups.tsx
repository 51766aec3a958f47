import type { ReactNode } from "react";
import type { ChatTools } from "../../../schema/chats.ts";
import { isUsable } from "../../../schema/servers.ts";
import { SOURCES, type Source } from "../../../schema/tools.ts";
import { json } from "../format.ts";
import { WithheldList } from "../runs/withheld-list.tsx";
import { Badge, Code, Tag } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { Fold } from "../ui/page.tsx";

const SOURCE_NAMES: Record<Source, string> = {
  builtin: "Built in",
  internal: "Internal servers",
  admin: "Admin servers",
  workspace: "Workspace",
  inline: "Inline servers",
  caller: "Caller functions",
};

export function ToolGroups({ tools, deferred, withheld, mcp_connect }: ChatTools): ReactNode {
  const bySource = Map.groupBy(tools, (tool) => tool.source);
  const down = mcp_connect.filter(({ outcome }) => !isUsable(outcome));
  return (
    <>
      {tools.length === 0 && <Empty title="The model is offered no tools" />}
      {down.length > 0 && (
        <section aria-label="Unavailable">
          <h2>Unavailable</h2>
          <ul className="lines">
            {down.map(({ slug, source, outcome, error }) => (
              <li key={`${source}/${slug}`}>
                <strong>{slug}</strong> <Badge status={outcome} />
                <p className="error">{error}</p>
              </li>
            ))}
          </ul>
        </section>
      )}
      {withheld.length > 0 && (
        <section aria-label="Not offered">
          <h2>Not offered</h2>
          <WithheldList tools={withheld} />
        </section>
      )}
      {SOURCES.filter((source) => bySource.has(source)).map((source) => (
        <section key={source} aria-label={SOURCE_NAMES[source]}>
          <h2>{SOURCE_NAMES[source]}</h2>
          {bySource.get(source)?.map(({ name, description, input_schema }) => (
            <Fold key={name} summary={<code className="clip">{name}</code>}>
              <p className="plain">{description}</p>
              <Code>{json(input_schema)}</Code>
            </Fold>
          ))}
        </section>
      ))}
      {deferred.length > 0 && (
        <section aria-label="Deferred">
          <h2>Deferred, until the model finds them</h2>
          <ul className="lines">
            {deferred.map(({ name, source }) => (
              <li key={name}>
                <code>{name}</code> <Tag>{source}</Tag>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
