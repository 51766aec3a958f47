// What a row of the list says: when a schedule runs next, or why it does not, and how it last went.

import type { ReactNode } from "react";
import { Link } from "wouter";
import type { LastRun, Schedule } from "../../../schema/schedules.ts";
import { path } from "../api/client.ts";
import { assistantHref } from "../assistants/links.tsx";
import { nameOf } from "../format.ts";
import { Badge, When } from "../ui/marks.tsx";

const TONES = { active: "good", late: "bad", paused: "warn", stopped: "bad" } as const;

/** By the schedule's own clock, so that it can be held against the cron. The tooltip has the reader's. */
function ZonedTime({ time, timeZone }: { time: string; timeZone: string }): ReactNode {
  const date = new Date(time);
  const text = date.toLocaleString(undefined, {
    timeZone,
    weekday: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <time dateTime={time} title={`${date.toLocaleString()}, your time`}>
      {text}
    </time>
  );
}

function Name({ kind, assistant, name, chat_id, chat_title }: Schedule): ReactNode {
  const [href, text] =
    kind === "assistant"
      ? [assistantHref(assistant ?? ""), `${assistant} / ${name}`]
      : [path`/chats/${chat_id ?? ""}`, chat_title ?? "Untitled chat"];
  return (
    <Link className="name" href={href}>
      {text}
    </Link>
  );
}

export function Summary(schedule: Schedule): ReactNode {
  const { kind, actor, cron, time_zone, prompt, reason, warning, last_run } = schedule;
  const late = last_run?.late_because && `The last run began late: ${last_run.late_because}`;
  const failed = last_run?.error && `Last run: ${last_run.error}`;
  return (
    <div className="schedule">
      <div>
        <Name {...schedule} />{" "}
        <span className="muted">
          {cron ? <code>{cron}</code> : "once"} {time_zone}
          {kind === "chat" && `, set in this chat by ${nameOf(actor)}`}
        </span>
      </div>
      <p className="clamp-2">{prompt}</p>
      {reason && (
        <p className={`notice ${TONES[schedule.state] === "bad" ? "bad" : "warn"}`}>{reason}</p>
      )}
      {failed && <p className="notice bad">{failed}</p>}
      {warning && <p className="notice warn">{warning}</p>}
      {late && <p className="muted">{late}</p>}
    </div>
  );
}

export function State({ state, next_at, time_zone }: Schedule): ReactNode {
  return (
    <>
      <Badge status={state} tone={TONES[state]} />
      {next_at && (
        <div className="muted">
          {state === "late" ? "due" : "next"} <ZonedTime time={next_at} timeZone={time_zone} />
        </div>
      )}
    </>
  );
}

export function Last({ run }: { run: LastRun | null }): ReactNode {
  if (!run) return <span className="muted">none yet</span>;
  const { outcome, error, at, due_at, chat_id } = run;
  const isUndelivered = outcome === "completed" && error !== null;
  return (
    <>
      {isUndelivered ? (
        <Badge status="not delivered" tone="bad" />
      ) : (
        <Badge status={outcome ?? "sent"} />
      )}
      <div>
        <Link href={path`/chats/${chat_id}`}>
          <When time={at} />
          {due_at === null && ", by hand"}
        </Link>
      </div>
    </>
  );
}
