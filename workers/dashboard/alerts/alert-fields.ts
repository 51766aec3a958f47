import { type AlertKind, DEFAULT_THRESHOLDS, type Thresholds } from "../../../schema/alerts.ts";
import { boxes, entriesOf, type Fields, number, section, text } from "../ui/fields.ts";

const KIND_LABELS: Record<AlertKind, string> = {
  server_down: "A server is down",
  turn_errors: "Turns fail",
  delivery_failed: "A delivery is given up",
  budget: "A budget runs low",
  approval_waiting: "An approval waits",
  schedule_stopped: "A schedule stops",
  database_size: "The database fills up",
};

const THRESHOLDS: Record<keyof Thresholds, [kind: AlertKind, label: string]> = {
  server_down_seconds: ["server_down", "Seconds that a server is down"],
  error_count: ["turn_errors", "Failed turns"],
  error_percent: ["turn_errors", "Percent of turns that fail"],
  error_minutes: ["turn_errors", "Minutes in which turns are counted"],
  budget_percent: ["budget", "Percent of a budget"],
  approval_seconds: ["approval_waiting", "Seconds that an approval waits"],
  schedule_late_minutes: ["schedule_stopped", "Minutes that a schedule is late"],
  database_mb: ["database_size", "Megabytes in the database"],
};

const thresholdFields: Fields = Object.fromEntries(
  Object.entries(THRESHOLDS).map(([name, [kind, label]]) => [
    `thresholds.${name}`,
    number({
      label,
      placeholder: String(DEFAULT_THRESHOLDS[name as keyof Thresholds]),
      when: ({ on = "" }) => entriesOf(on).includes(kind),
    }),
  ]),
);

export const ALERT_FIELDS: Fields = {
  slug: text({ label: "Slug", placeholder: "on-call", required: true, onlyNew: true, wide: true }),
  on: boxes({ label: "When", options: KIND_LABELS, required: true }),
  url: text({
    label: "Webhook URL",
    hint: "It is stored encrypted, and shown with *** after its host.",
    isSecret: true,
    wide: true,
  }),
  slack_channel: text({
    label: "Slack channel",
    hint: "Its id or #name. Invite the bot to it.",
    wide: true,
  }),
  ...section("Thresholds", thresholdFields),
};
