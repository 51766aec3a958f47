import type { ReactNode } from "react";
import type { SlackStatus, SlackTraffic } from "../../../schema/slack.ts";
import { StatusMark, When } from "../ui/marks.tsx";
import { Notice } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import "./slack-status.css";

function Token({ token_check: check, bot }: SlackStatus): ReactNode {
  if (!check) return <StatusMark status="not set" />;
  const { outcome, message, accepted_at } = check;
  return (
    <StatusMark status={outcome} tone={outcome === "lacks_scopes" ? "warn" : undefined}>
      {bot && `The bot is @${bot.user} in ${bot.team}. `}
      {message}
      {outcome === "unreachable" && accepted_at && (
        <>
          {" "}
          Slack last accepted it <When time={accepted_at} />.
        </>
      )}
    </StatusMark>
  );
}

function Events(traffic: SlackTraffic): ReactNode {
  const { events, last_event_at, url_checked_at, last_refusal: refusal } = traffic;
  if (events === "refused" && refusal) {
    return (
      <StatusMark status="refused" at={refusal.at}>
        Slack's events are refused, so the bot hears nothing. {refusal.message}
      </StatusMark>
    );
  }
  return (
    <StatusMark status={last_event_at ? "accepted" : "none yet"} at={last_event_at}>
      {!last_event_at && url_checked_at && "Slack has verified the URL. "}
      {refusal && (
        <span className="muted">
          A request was refused <When time={refusal.at} />. The secret has worked for Slack, so
          nothing needs doing unless the bot has stopped answering.
        </span>
      )}
    </StatusMark>
  );
}

function Replies({ last_reply_at, failed_replies }: SlackTraffic): ReactNode {
  if (!last_reply_at && failed_replies.length === 0) return <StatusMark status="none yet" />;
  return (
    <>
      {failed_replies.map(({ channel, at, message }) => (
        <StatusMark key={channel} status="failed" at={at}>
          In <code>{channel}</code>: {message}
        </StatusMark>
      ))}
      {last_reply_at && <StatusMark status="delivered" tone="good" at={last_reply_at} />}
    </>
  );
}

/** The three things that must work for the bot to answer, each as it was last seen. */
export function SlackStatusPanel(status: SlackStatus): ReactNode {
  const { traffic } = status;
  const marks = {
    "Bot token": <Token {...status} />,
    ...(traffic && { Events: <Events {...traffic} />, Replies: <Replies {...traffic} /> }),
  };
  return (
    <>
      {!traffic && (
        <Notice tone="warn">The database could not say whether events and replies work.</Notice>
      )}
      <Panel title="Status">
        <dl className="checks">
          {Object.entries(marks).map(([name, mark]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{mark}</dd>
            </div>
          ))}
        </dl>
      </Panel>
    </>
  );
}
