import { expect, test } from "vitest";
import * as z from "zod";
import { CreateServer } from "../../schema/servers.ts";
import { Budget, Price } from "../../schema/usage.ts";
import { UpdateWorkspace } from "../../schema/workspaces.ts";
import { serverFields } from "../../workers/dashboard/servers/server-fields.ts";
import type { Fields } from "../../workers/dashboard/ui/fields.ts";
import { BUDGET_FIELDS, PRICE_FIELDS } from "../../workers/dashboard/usage/usage-fields.ts";
import { WORKSPACE_FIELDS } from "../../workers/dashboard/workspaces/workspace-fields.ts";

/** A schema, its form, and the paths that the control of their parent sets. */
const FORMS: [name: string, schema: z.ZodType, fields: Fields, setByParent?: string[]][] = [
  ["a server", CreateServer, serverFields(""), ["auth.type", "auth.scope"]],
  ["a workspace", UpdateWorkspace, WORKSPACE_FIELDS],
  ["a price", Price, PRICE_FIELDS],
  ["a budget", Budget, BUDGET_FIELDS],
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
  ([, schema, fields, setByParent = []]) => {
    const paths = pathsOf(z.toJSONSchema(schema, { io: "input" }));
    expect([...Object.keys(fields), ...setByParent].sort()).toEqual(paths.sort());
  },
);
