import type { ReactNode } from "react";
import type { SlackStatus } from "../../../schema/slack.ts";
import { useResource } from "../api/queries.ts";
import { json } from "../format.ts";
import { CopyButton } from "../ui/buttons.tsx";
import { Loaded, Notice } from "../ui/feedback.tsx";
import { Code, OutsideLink } from "../ui/marks.tsx";
import { Facts, Fold, Panel } from "../ui/page.tsx";
import { Step } from "../ui/step.tsx";

// Each read of the status asks Slack.
const ONCE = { refreshMs: false } as const;

function Manifest(): ReactNode {
  const manifest = useResource<object>("/api/slack/manifest", ONCE);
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

function SlackView({
  bot,
  bot_token,
  signing_secret,
  problems,
  create_app_url,
  create_app_url_for_guests,
}: SlackStatus): ReactNode {
  const isBegun = bot_token || signing_secret;
  return (
    <>
      {isBegun &&
        problems.map((problem) => (
          <Notice key={problem} tone="warn">
            {problem}
          </Notice>
        ))}
      {bot && (
        <Panel title="Connected">
          <Facts
            of={{ Workspace: `${bot.team} (${bot.team_id})`, Bot: `@${bot.user} (${bot.user_id})` }}
          />
        </Panel>
      )}
      <Panel title="Set up Slack">
        <ol className="steps">
          <Step title="Create the app" done={isBegun}>
            <OutsideLink href={create_app_url}>Create it in Slack</OutsideLink> with the manifest
            filled in, and install it. Slack must be able to reach this deployment's address. Guests
            cannot use an app that has Slack's Agents feature: for them,{" "}
            <OutsideLink href={create_app_url_for_guests}>make one without it</OutsideLink> and set{" "}
            <code>allow_guests</code>.
          </Step>
          <Step title="Set the signing secret" done={signing_secret}>
            It is under Basic Information. Run{" "}
            <code>npx wrangler secret put SLACK_SIGNING_SECRET</code>.
          </Step>
          <Step title="Set the bot token" done={bot !== null}>
            It is under OAuth &amp; Permissions. Run{" "}
            <code>npx wrangler secret put SLACK_BOT_TOKEN</code>, then mention the bot in a channel.
          </Step>
        </ol>
        <Fold summary="The app's manifest">
          <Manifest />
        </Fold>
      </Panel>
    </>
  );
}

export function Slack(): ReactNode {
  const status = useResource<SlackStatus>("/api/slack/status", ONCE);
  return <Loaded from={status}>{(data) => <SlackView {...data} />}</Loaded>;
}
