import type { ReactNode } from "react";
import { Link } from "wouter";
import { documentPage, type SearchResults } from "../../../schema/knowledge.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { TextFilter, useParam } from "../ui/filters.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";

function Results({ collection, q }: { collection: string; q: string }): ReactNode {
  const url = path`/api/knowledge/${collection}/search`;
  const found = useResource<SearchResults>(url, { query: { q }, refreshMs: false });
  return (
    <Loaded from={found}>
      {({ results }) =>
        results.length === 0 ? (
          <Empty title="No document matches" />
        ) : (
          <ol className="hits">
            {results.map(({ document, passage, title, heading, text }) => (
              <li key={`${passage} ${document}`}>
                <Link className="name" href={documentPage(collection, document, passage)}>
                  {title}
                </Link>{" "}
                <small>{heading && heading !== title ? heading : document}</small>
                <p className="clamp-4">{text.replace(/^(#+ .*\n+)+/, "")}</p>
              </li>
            ))}
          </ol>
        )
      }
    </Loaded>
  );
}

export function TrySearch({ collection }: { collection: string }): ReactNode {
  const [q] = useParam("q");
  return (
    <Panel title="Try a search">
      <div className="padded stack">
        <TextFilter name="q" label="A question, or some words" />
        {q && <Results collection={collection} q={q} />}
      </div>
    </Panel>
  );
}
