import type { ReactNode } from "react";
import type { SlackChannel, SlackChannelPage } from "../../../schema/slack.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { AssistantTag } from "../assistants/links.tsx";
import { ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Pager, useFilters } from "../ui/filters.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";
import { SLACK_CHANNEL_FIELDS } from "./slack-fields.ts";

const URL = "/api/slack/channels";

function Controls({ channel }: { channel: SlackChannel }): ReactNode {
  const { id, users } = channel;
  const url = path`/api/slack/channels/${id}`;
  const opening = users ? " Everyone who may use the bot can then use it there." : "";
  return (
    <div className="row">
      <DialogButton label="Edit" title={`Settings of ${id}`}>
        {(close) => (
          <SettingsForm fields={SLACK_CHANNEL_FIELDS} url={url} stored={channel} close={close} />
        )}
      </DialogButton>
      <ConfirmButton
        label="Remove"
        question={`Put ${id} back on the deployment's settings?${opening}`}
        act={() => api("DELETE", url)}
      />
    </div>
  );
}

function listed(entries: string[] | null, blank: string): ReactNode {
  return <Clipped text={entries ? entries.join(", ") || "none" : blank} />;
}

function inherited({ assistant }: SlackChannel): string {
  return assistant ? "the assistant's" : "default";
}

const COLUMNS: Column<SlackChannel>[] = [
  { head: "Channel", kind: "main", cell: ({ id }) => <strong>{id}</strong> },
  {
    head: "Assistant",
    cell: ({ assistant }) => (assistant ? <AssistantTag slug={assistant} /> : "default"),
  },
  { head: "Model", cell: (channel) => <Clipped text={channel.model ?? inherited(channel)} /> },
  { head: "Mode", cell: ({ mode }) => mode },
  { head: "Servers", cell: (channel) => listed(channel.servers, inherited(channel)) },
  { head: "People", cell: ({ users }) => listed(users, "all who may") },
  { head: "Actions", cell: (channel) => <Controls channel={channel} /> },
];

export function SlackChannelsPanel(): ReactNode {
  const page = useResource<SlackChannelPage>(URL, { query: useFilters() });
  const add = (
    <DialogButton label="Add a channel">
      {(close) => (
        <SettingsForm
          fields={SLACK_CHANNEL_FIELDS}
          url={URL}
          defaults={{ mode: "normal" }}
          close={close}
        />
      )}
    </DialogButton>
  );
  return (
    <>
      <Panel title="Channel settings" aside={add}>
        <Loaded from={page}>
          {({ channels }) => (
            <Table
              rows={channels}
              columns={COLUMNS}
              keyOf={({ id }) => id}
              empty={<Empty title="Every channel has the deployment's settings" />}
            />
          )}
        </Loaded>
      </Panel>
      <Pager next={page.data?.next_cursor ?? null} />
    </>
  );
}
