import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Status } from "../../../schema/dashboard.ts";
import { describePause } from "../../../schema/pause.ts";
import { useResource } from "../api/queries.ts";
import { useSeesAll } from "../api/session.ts";
import { Notice } from "../ui/notices.tsx";
import "./pause.css";

/** Stands above every page. A read that fails is for the page itself to report. */
export function PauseBanner(): ReactNode {
  const pauses = useResource<Status>("/api/status").data?.pauses ?? [];
  const seesAll = useSeesAll();
  const [first] = pauses;
  if (!first) return null;
  const isAboutFirst = pauses.length === 1 || first.assistant === null;
  return (
    <aside className="pause-banner" aria-label="Pause">
      <Notice tone="warn">
        <strong>
          {isAboutFirst ? describePause(first) : `${pauses.length} assistants are paused.`}
        </strong>{" "}
        Messages are kept, and wait. {seesAll && <Link href="/settings/pause">See what waits</Link>}
      </Notice>
    </aside>
  );
}
