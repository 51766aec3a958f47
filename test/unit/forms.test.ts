import { expect, test } from "vitest";
import * as z from "zod";
import { AlertBody, AlertPath } from "../../schema/alerts.ts";
import { AssistantDefinition, AssistantPath, AssistantSchedule } from "../../schema/assistants.ts";
import { PersonEntry } from "../../schema/config.ts";
import { CreateHook } from "../../schema/hooks.ts";
import { CreateKey } from "../../schema/keys.ts";
import { CreateCollection } from "../../schema/knowledge.ts";
import { SetPause } from "../../schema/pause.ts";
import { CreateServer } from "../../schema/servers.ts";
import { CreateSlackChannel, SlackAccess } from "../../schema/slack.ts";
import { Budget, Price } from "../../schema/usage.ts";
import { UpdateWorkspace } from "../../schema/workspaces.ts";
import { ALERT_FIELDS } from "../../workers/dashboard/alerts/alert-fields.ts";
import {
  ASSISTANT_FIELDS,
  SCHEDULE_FIELDS,
} from "../../workers/dashboard/assistants/assistant-fields.ts";
import { COLLECTION_FIELDS } from "../../workers/dashboard/knowledge/collection-fields.ts";
import { PAUSE_FIELDS } from "../../workers/dashboard/pause/pause-fields.ts";
import { PERSON_FIELDS } from "../../workers/dashboard/people/person-fields.ts";
import { serverFields } from "../../workers/dashboard/servers/server-fields.ts";
import { HOOK_FIELDS } from "../../workers/dashboard/settings/hook-fields.ts";
import { KEY_FIELDS } from "../../workers/dashboard/settings/key-fields.ts";
import {
  SLACK_ACCESS_FIELDS,
  SLACK_CHANNEL_FIELDS,
} from "../../workers/dashboard/settings/slack-fields.ts";
import type { Fields } from "../../workers/dashboard/ui/fields.ts";
import { BUDGET_FIELDS, PRICE_FIELDS } from "../../workers/dashboard/usage/usage-fields.ts";
import { WORKSPACE_FIELDS } from "../../workers/dashboard/workspaces/workspace-fields.ts";

/** A schema, its form, and the paths that the controls of their parent or their children set. */
const FORMS: [name: string, schema: z.ZodType, fields: Fields, setByOthers?: string[]][] = [
  ["Slack's access", SlackAccess, SLACK_ACCESS_FIELDS],
  ["a Slack channel", CreateSlackChannel, SLACK_CHANNEL_FIELDS],
  ["a server", CreateServer, serverFields(""), ["auth.type", "auth.scope"]],
  ["a hook", CreateHook, HOOK_FIELDS, ["deliver.slack_channel", "params"]],
  ["an assistant", AssistantDefinition.extend(AssistantPath.shape), ASSISTANT_FIELDS, ["params"]],
  ["an assistant's schedule", AssistantSchedule, SCHEDULE_FIELDS, ["deliver.slack_channel"]],
  ["a person", PersonEntry, PERSON_FIELDS],
  ["a collection", CreateCollection, COLLECTION_FIELDS],
  ["a key", CreateKey, KEY_FIELDS],
  ["a workspace", UpdateWorkspace, WORKSPACE_FIELDS],
  ["a price", Price, PRICE_FIELDS],
  ["a budget", Budget, BUDGET_FIELDS],
  ["an alert", AlertBody.extend(AlertPath.shape), ALERT_FIELDS, ["thresholds"]],
  ["a pause", SetPause, PAUSE_FIELDS, ["paused"]],
];

/** Each field's path, and those of the objects in it. */
function pathsOf(schema: z.core.JSONSchema._JSONSchema): string[] {
  if (typeof schema === "boolean") return [];
  return [
    ...(schema.anyOf ?? []).flatMap(pathsOf),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, inner]) => [
      name,
      ...pathsOf(inner).map((path) => `${name}.${path}`),
    ]),
  ];
}

test.for(FORMS)(
  "the form of %s has a field for all that the API can set, and no other",
  ([, schema, fields, setByOthers = []]) => {
    const paths = pathsOf(z.toJSONSchema(schema, { io: "input" }));
    expect([...Object.keys(fields), ...setByOthers].sort()).toEqual(paths.sort());
  },
);
