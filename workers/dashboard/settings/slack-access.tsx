import type { ReactNode } from "react";
import type { SlackAccess } from "../../../schema/slack.ts";
import { useResource } from "../api/queries.ts";
import { AssistantLink } from "../assistants/links.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Loaded } from "../ui/notices.tsx";
import { Facts, Panel } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { SLACK_ACCESS_FIELDS } from "./slack-fields.ts";

const URL = "/api/slack/access";

function describe(access: SlackAccess): Record<string, ReactNode> {
  const { users, admins, assistant } = access;
  const allowed = (is: boolean): string => (is ? "allowed" : "not allowed");
  return {
    People: users ? users.join(", ") || "nobody" : "every member of the workspace",
    Admins: admins ? admins.join(", ") || "nobody" : "the workspace's admins and owners",
    Guests: allowed(access.allow_guests),
    "Other organisations": allowed(access.allow_external),
    "Other bots": allowed(access.allow_bots),
    "Default assistant": assistant ? <AssistantLink slug={assistant} /> : "none",
  };
}

export function SlackAccessPanel(): ReactNode {
  const access = useResource<SlackAccess>(URL);
  const edit = access.data && (
    <DialogButton label="Edit" title="Who may use the bot">
      {(close) => (
        <SettingsForm fields={SLACK_ACCESS_FIELDS} url={URL} stored={access.data} close={close} />
      )}
    </DialogButton>
  );
  return (
    <Panel title="Who may use the bot" aside={edit}>
      <Loaded from={access}>{(data) => <Facts of={describe(data)} />}</Loaded>
    </Panel>
  );
}
