// Where a citation leads. Anyone may have written a document, so it is shown only as text.
import type { ReactNode } from "react";
import { Link } from "wouter";
import { documentPage, documentRoute, type TextPage } from "../../../schema/knowledge.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { useParam } from "../ui/filters.tsx";
import { OutsideLink, When } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { collectionHref } from "./collections.tsx";

interface DocumentViewProps {
  collection: string;
  page: TextPage;
}

function DocumentView({ collection, page }: DocumentViewProps): ReactNode {
  const { document, passages, next_passage } = page;
  const { title, url, updated_at } = document;
  const parent = useIsAdmin() ? { href: collectionHref(collection), label: collection } : undefined;
  const at = (passage: number): string => documentPage(collection, document.path, passage);
  const download = (
    <a className="button" href={documentRoute(collection, document.path)} download>
      Download
    </a>
  );
  return (
    <Page title={title} parent={parent} actions={download} className="document">
      <p className="muted">
        {document.path}, updated <When time={updated_at} />.{" "}
        {url && <OutsideLink href={url}>Open the original</OutsideLink>}
      </p>
      {passages[0]?.passage !== 0 && (
        <p>
          <Link href={at(0)}>Read from the start</Link>
        </p>
      )}
      <article className="panel padded">
        {passages.length > 0 ? (
          passages.map(({ text }) => text).join("")
        ) : (
          <Empty title="The document no longer has that passage" />
        )}
      </article>
      {next_passage !== null && (
        <nav className="pager" aria-label="Pages" onClick={() => scrollTo(0, 0)}>
          <Link className="button" href={at(next_passage)}>
            Read on
          </Link>
        </nav>
      )}
    </Page>
  );
}

export function DocumentPage({ collection }: { collection: string }): ReactNode {
  // The router decodes only some escapes, after which a name with a % in it cannot be told apart.
  const encoded = location.pathname.split("/").slice(5).join("/");
  const [passage] = useParam("passage");
  const page = useResource<TextPage>(path`/api/knowledge/${collection}/text/` + encoded, {
    query: { passage },
    refreshMs: false,
  });
  return (
    <Loaded from={page}>{(data) => <DocumentView collection={collection} page={data} />}</Loaded>
  );
}
