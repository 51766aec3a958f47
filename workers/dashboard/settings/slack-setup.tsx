import { type ReactNode, useState } from "react";
import type { SlackStatus } from "../../../schema/slack.ts";
import { REFRESH_MS, useResource } from "../api/queries.ts";
import { json } from "../format.ts";
import { CopyButton } from "../ui/buttons.tsx";
import { Code, OutsideLink } from "../ui/marks.tsx";
import { Loaded } from "../ui/notices.tsx";
import { Fold, Panel } from "../ui/page.tsx";
import { Step } from "../ui/step.tsx";
import { SlackAccessPanel } from "./slack-access.tsx";
import { SlackChannelsPanel } from "./slack-channels.tsx";
import { SlackStatusPanel } from "./slack-status.tsx";

/** Each read of the status asks Slack, so it is frequent only until the bot has answered. */
const WORKING_REFRESH_MS = 30_000;

function Manifest(): ReactNode {
  const manifest = useResource<object>("/api/slack/manifest", { refreshMs: false });
  return (
    <Loaded from={manifest}>
      {(data) => (
        <>
          <Code>{json(data)}</Code>
          <div>
            <CopyButton text={json(data)} />
          </div>
        </>
      )}
    </Loaded>
  );
}

function SetSecret({ name, isLocal }: { name: string; isLocal: boolean }): ReactNode {
  if (!isLocal) {
    return (
      <>
        Run <code>npx wrangler secret put {name}</code>.
      </>
    );
  }
  return (
    <>
      Add it to <code>.dev.vars</code> as <code>{name}=…</code>, and run <code>npm start</code>{" "}
      again.
    </>
  );
}

function Steps({ status, isLocal }: { status: SlackStatus; isLocal: boolean }): ReactNode {
  const { traffic, token_check: token, signing_secret, bot } = status;
  const isHeard = traffic?.events === "accepted";
  const isRefused = traffic?.events === "refused";
  const mention = `@${bot?.user ?? "Dunlin"}`;
  return (
    <ol className="steps">
      {(isLocal || !status.is_public) && (
        <Step title="Give Dunlin a public address" done={status.is_public || isHeard}>
          {!status.is_public &&
            !isHeard &&
            `Slack cannot reach ${new URL(status.request_url).origin}. `}
          {isLocal ? (
            <>
              Start a tunnel, such as <code>cloudflared tunnel --url {location.origin}</code>, and
              take its address. <SetSecret name="PUBLIC_URL" isLocal />
            </>
          ) : (
            <>
              Set <code>PUBLIC_URL</code> to the deployment's https address, or open this page
              there.
            </>
          )}{" "}
          Do this first, since the address goes into the app.
        </Step>
      )}
      <Step title="Create the app" done={status.bot_token || signing_secret}>
        <OutsideLink href={status.create_app_url}>Create it in Slack</OutsideLink> with the manifest
        filled in, and install it. Guests cannot use an app that has Slack's Agents feature: for
        them, <OutsideLink href={status.create_app_url_for_guests}>make one without it</OutsideLink>{" "}
        and allow guests under Who may use the bot.
      </Step>
      <Step title="Set the signing secret" done={signing_secret && !isRefused}>
        It is under Basic Information. <SetSecret name="SLACK_SIGNING_SECRET" isLocal={isLocal} />
      </Step>
      <Step
        title="Set the bot token"
        done={Boolean(token?.accepted_at) && token?.outcome !== "refused"}
      >
        It is under OAuth &amp; Permissions. <SetSecret name="SLACK_BOT_TOKEN" isLocal={isLocal} />
      </Step>
      <Step title="Have Slack verify the URL" done={isHeard}>
        Slack's first try came before the secret was set. Under Event Subscriptions, press Retry
        beside <code>{status.request_url}</code>, and save.
      </Step>
      <Step title="Invite the bot, and mention it" done={isHeard && Boolean(traffic.last_reply_at)}>
        In a channel, send <code>/invite {mention}</code> and then <code>{mention} hello</code>. The
        bot answers in a thread.
      </Step>
    </ol>
  );
}

function Setup(status: SlackStatus): ReactNode {
  // A guess, which is wrong where the page was opened through the tunnel.
  const [isLocal, setLocal] = useState(
    /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname),
  );
  const place = (
    <select
      aria-label="Where Dunlin runs"
      value={String(isLocal)}
      onChange={({ target }) => setLocal(target.value === "true")}
    >
      <option value="true">Under npm start</option>
      <option value="false">On Cloudflare</option>
    </select>
  );
  return (
    <Panel title="Set up Slack" aside={place}>
      <Steps status={status} isLocal={isLocal} />
      <Fold summary="The app's manifest">
        <Manifest />
      </Fold>
    </Panel>
  );
}

function SlackView(status: SlackStatus): ReactNode {
  // Decided once, so that the page does not rearrange itself at the bot's first reply.
  const [hasAnswered] = useState(Boolean(status.traffic?.last_reply_at));
  return (
    <>
      {(status.bot_token || status.signing_secret) && <SlackStatusPanel {...status} />}
      {!hasAnswered && <Setup {...status} />}
      <SlackAccessPanel />
      <SlackChannelsPanel />
      {hasAnswered && <Setup {...status} />}
    </>
  );
}

export function Slack(): ReactNode {
  const status = useResource<SlackStatus>("/api/slack/status", {
    refreshMs: (last) =>
      last?.traffic?.last_reply_at && last.problems.length === 0 ? WORKING_REFRESH_MS : REFRESH_MS,
  });
  return <Loaded from={status}>{(data) => <SlackView {...data} />}</Loaded>;
}
