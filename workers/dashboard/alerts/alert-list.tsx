import type { ReactNode } from "react";
import {
  type Alert,
  AlertKind,
  type AlertPage,
  type AlertTest,
  Destination,
} from "../../../schema/alerts.ts";
import type { JsonObject } from "../../../schema/common.ts";
import { api, ifMatch, ONLY_IF_NEW, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { plural, words } from "../format.ts";
import { ActionButton, ConfirmButton, CopyButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Code, StatusMark } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { ALERT_FIELDS } from "./alert-fields.ts";

function create({ slug, ...body }: JsonObject): Promise<Alert> {
  return api("PUT", path`/api/alerts/${String(slug)}`, body, ONLY_IF_NEW);
}

/** An alert is written whole. Its masked URL keeps the stored one. */
function change(changes: JsonObject, now: object | undefined): Promise<Alert> {
  const { slug, on, url, slack_channel, thresholds, updated_at } = now as Alert;
  const body = { on, url, slack_channel, thresholds, ...changes };
  return api("PUT", path`/api/alerts/${slug}`, body, ifMatch(updated_at));
}

function Place({ alert, to }: { alert: Alert; to: Destination }): ReactNode {
  const last = alert.last_attempts.find((attempt) => attempt.to === to);
  return (
    <div>
      {to === "slack_channel" && "Slack "}
      <code>{alert[to]}</code>{" "}
      {last ? (
        <StatusMark
          status={last.error ? "failed" : "sent"}
          tone={last.error ? "bad" : "good"}
          at={last.at}
        >
          {last.error}
          {last.error && last.waiting > 0 && ` (${plural(last.waiting, "notice")} still to send)`}
        </StatusMark>
      ) : (
        <span className="muted">nothing sent yet</span>
      )}
    </div>
  );
}

function Controls({ alert }: { alert: Alert }): ReactNode {
  const { slug, callback_secret } = alert;
  const url = path`/api/alerts/${slug}`;
  return (
    <div className="row actions alert-actions">
      <ActionButton act={() => api<AlertTest>("POST", `${url}/test`)}>Test</ActionButton>
      <DialogButton label="Edit" title={`Edit the alert ${slug}`}>
        {(close) => (
          <SettingsForm
            fields={ALERT_FIELDS}
            url={url}
            stored={alert}
            write={change}
            close={close}
          />
        )}
      </DialogButton>
      {alert.url && (
        <DialogButton label="Secret" title={`The signing secret of ${slug}`}>
          {() => (
            <>
              <p>
                Your webhook checks each request with this secret, in the Standard Webhooks format.
              </p>
              <Code>{callback_secret}</Code>
              <div className="row">
                <CopyButton text={callback_secret} />
              </div>
            </>
          )}
        </DialogButton>
      )}
      <ConfirmButton
        label="Delete"
        question={`Delete the alert ${slug}? It will not announce the end of what is firing now.`}
        act={() => api("DELETE", url)}
      />
    </div>
  );
}

const COLUMNS: Column<Alert>[] = [
  {
    head: "Alert",
    kind: "main",
    cell: (alert) => (
      <div className="alert-text">
        <p>
          <strong>{alert.slug}</strong>{" "}
          <span className="muted">{alert.on.map(words).join(", ")}</span>
        </p>
        {Destination.options.map((to) => alert[to] && <Place key={to} alert={alert} to={to} />)}
      </div>
    ),
  },
  { head: "Actions", cell: (alert) => <Controls alert={alert} /> },
];

export function AlertList(): ReactNode {
  // One page holds all the alerts that a deployment may have.
  const page = useResource<AlertPage>("/api/alerts");
  const add = (
    <DialogButton label="New alert" className="primary">
      {(close) => (
        <SettingsForm
          fields={ALERT_FIELDS}
          url="/api/alerts"
          defaults={{ on: AlertKind.options }}
          write={create}
          submit="Create"
          close={close}
        />
      )}
    </DialogButton>
  );
  const empty = (
    <Empty title="No alerts yet">
      An alert tells a webhook or a Slack channel when something goes wrong, and when it is over.
    </Empty>
  );
  return (
    <Panel title="Alerts" aside={add}>
      <Loaded from={page}>
        {({ alerts }) => (
          <Table rows={alerts} columns={COLUMNS} keyOf={({ slug }) => slug} empty={empty} />
        )}
      </Loaded>
    </Panel>
  );
}
