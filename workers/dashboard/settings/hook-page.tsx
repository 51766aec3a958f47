import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import {
  DeliveryOutcome,
  type DeliveryPage,
  type Hook,
  type HookDelivery,
} from "../../../schema/hooks.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { AssistantLink } from "../assistants/links.tsx";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { SelectFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Badge, Code, When } from "../ui/marks.tsx";
import { Empty, Loaded, Notice } from "../ui/notices.tsx";
import { Facts, Page, Panel } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { HookForm } from "./hook-form.tsx";
import { HookMark, hookStatus, verifyName } from "./hook-status.tsx";

const COLUMNS: Column<HookDelivery>[] = [
  {
    head: "Event",
    kind: "main",
    cell: ({ event, sender_id, detail }) => (
      <>
        <strong>{event ?? "event"}</strong> <code className="muted">{sender_id}</code>
        {detail && <p className="muted">{detail}</p>}
      </>
    ),
  },
  { head: "Outcome", cell: ({ outcome }) => <Badge status={outcome} /> },
  {
    head: "Chat",
    cell: ({ chat_id }) => (chat_id ? <Link href={path`/chats/${chat_id}`}>Open</Link> : "–"),
  },
  { head: "Received", kind: "number", cell: (delivery) => <When time={delivery.received_at} /> },
];

function HookView({ hook, url }: { hook: Hook; url: string }): ReactNode {
  const page = useResource<DeliveryPage>(`${url}/deliveries`, { query: useFilters("outcome") });
  const { slug, paused, rejected } = hook;
  const { status, at, advice } = hookStatus(hook);
  const actions = (
    <>
      <DialogButton label="Edit" title={`Edit ${slug}`}>
        {(close) => <HookForm hook={hook} close={close} />}
      </DialogButton>
      <ActionButton target={paused} act={() => api("PATCH", url, { paused: !paused })}>
        {paused ? "Resume" : "Pause"}
      </ActionButton>
      <ConfirmButton
        label="Remove"
        question={`Remove ${slug}, its deliveries and the events that wait?`}
        act={() => api("DELETE", url).then(() => navigate("/settings/hooks"))}
      />
    </>
  );
  return (
    <Page
      title={slug}
      parent={{ href: "/settings/hooks", label: "Hooks" }}
      marks={
        <>
          {paused && status !== "paused" && <Badge status="paused" />}
          <HookMark hook={hook} />
        </>
      }
      actions={actions}
    >
      {advice && <Notice tone={at || hook.unreadable ? "bad" : "warn"}>{advice}</Notice>}
      <div className="panel">
        <Facts
          of={{
            URL: <code>{hook.url}</code>,
            Signature: verifyName(hook),
            Assistant: hook.assistant && <AssistantLink slug={hook.assistant} />,
            Servers:
              hook.assistant && !hook.servers
                ? "the assistant's"
                : hook.servers?.join(", ") || "none",
            "Inline servers": hook.inline_servers?.map((server) => server.slug).join(", "),
            Workspace: hook.workspace,
            "Tools that write": hook.approve_writes ? "ask for approval" : "as each server says",
            Model: hook.model ?? (hook.assistant ? "the assistant's" : "the default"),
            Mode: hook.mode,
            "Slack channel": hook.deliver?.slack_channel,
            Callback: hook.callback_url && <code>{hook.callback_url}</code>,
            "Turns a minute": hook.turns_per_minute,
            Conditions: hook.when && <code>{JSON.stringify(hook.when)}</code>,
            "Chat key": hook.chat_key && <code>{hook.chat_key}</code>,
            Waiting: `${hook.backlog} of at most ${hook.max_backlog}`,
            Rejected: rejected.last_at ? (
              <>
                {rejected.forged} badly signed, {rejected.stale} stale, {rejected.oversized} too
                large; the last <When time={rejected.last_at} />
              </>
            ) : (
              "none"
            ),
          }}
        />
      </div>
      <Panel title="Prompt">
        <div className="padded">
          <Code>{hook.prompt}</Code>
        </div>
      </Panel>
      <div className="row">
        <h2 className="grow">Deliveries</h2>
        <SelectFilter name="outcome" label="Outcome" options={DeliveryOutcome.options} />
      </div>
      <List from={page}>
        {({ deliveries }) => (
          <Table
            rows={deliveries}
            columns={COLUMNS}
            keyOf={({ id }) => id}
            empty={<Empty title="No deliveries" />}
          />
        )}
      </List>
    </Page>
  );
}

export function HookPage({ slug }: { slug: string }): ReactNode {
  const url = path`/api/hooks/${slug}`;
  const hook = useResource<Hook>(url);
  return <Loaded from={hook}>{(data) => <HookView hook={data} url={url} />}</Loaded>;
}
