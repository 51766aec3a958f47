// The text of the two files that follow from the schemas and the routes. `update.ts` writes them.

import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";

export const NAMES_FILE = "schema/named.ts";
export const ROUTES_FILE = "client/routes.ts";

const HEADING = "// Written by `npm run client`. Do not edit it.";
/** 0.1.0's document has this name. */
const RENAMED = { ErrorBody: "Error" };

const deservesName = (name: string, value: unknown) =>
  [z.ZodObject, z.ZodEnum, z.ZodUnion].some((kind) => value instanceof kind) &&
  !name.endsWith("Query");

export async function namesText() {
  const files = readdirSync("schema").filter((file) => /(?<!^named)\.ts$/.test(file));
  const names = new Map<unknown, string>();
  const imports: string[] = [];
  for (const file of files.sort()) {
    const exported = Object.entries(await import(resolve("schema", file)));
    const taken = exported
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([name, value]) => {
        if (!deservesName(name, value) || names.has(value)) return [];
        const prefix = file.slice(0, -3).replace(/(?:^|-)(\w)/g, (_, first) => first.toUpperCase());
        const free = [...names.values()].includes(name) ? prefix + name : name;
        names.set(value, free);
        return free === name ? name : `${name} as ${free}`;
      });
    if (taken.length > 0) imports.push(`import { ${taken.join(", ")} } from "./${file}";`);
  }
  const entries = [...names.values()]
    .sort()
    .map((name) => (name in RENAMED ? `${RENAMED[name]}: ${name}` : name));
  return `${HEADING}

${imports.join("\n")}

/** The schemas that OpenAPI and the client refer to by name. As a function, it costs start-up nothing. */
// oxlint-disable-next-line typescript/explicit-function-return-type
export const namedSchemas = () => ({
${entries.map((entry) => `  ${entry},`).join("\n")}
});
`;
}

const union = (types: string[]) =>
  [...new Set(types)].filter((type) => type[0] !== '"' || !types.includes("string")).join(" | ");
const fields = (entries: string[]) => `{ ${entries.join("; ")} }`;
const field = (name: string, isRequired: boolean, type: string) =>
  `${/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name)}${isRequired ? "" : "?"}: ${type}`;

/** A JSON Schema as a type. `refer` gives the type of a named one. */
function typeOf(schema: any, refer: (name: string) => string): string {
  const inner = (part: any) => typeOf(part, refer);
  const { $ref, type, properties, required = [], additionalProperties = {}, items = {} } = schema;
  const values = schema.enum ?? ("const" in schema && [schema.const]);
  const branches = schema.anyOf ?? schema.oneOf;
  if ($ref) return refer($ref.split("/").at(-1));
  if (values) return union(values.map((value) => JSON.stringify(value)));
  if (branches) return union(branches.map(inner));
  if (Array.isArray(type)) return union(type.map((each) => inner({ ...schema, type: each })));
  if (type === "array") return `Array<${inner(items)}>`;
  if (type !== "object") return type === "integer" ? "number" : (type ?? "unknown");
  const known = Object.entries(properties ?? {});
  return known.length > 0
    ? fields(known.map(([name, part]) => field(name, required.includes(name), inner(part))))
    : `Record<string, ${additionalProperties ? inner(additionalProperties) : "never"}>`;
}

/** One line for each route under /api whose answer is JSON, or nothing. */
export function routesText({ paths }: any, names: string[]) {
  const sent = (name: string) =>
    `Sent<"${names.includes(name) ? name : name.replace(/Request$/, "")}">`;
  const lineOf = (route: string, { parameters, requestBody, responses }: any) => {
    const [[status, { content }]] = Object.entries<any>(responses);
    const answer = content?.["application/json"].schema;
    if (!answer && status !== "204") return [];
    const group = (place: string, name: string) => {
      const own = parameters.filter((each) => each.in === place);
      const typeIn = ({ schema }) => (place === "path" ? "string | number" : typeOf(schema, sent));
      const type = fields(own.map((each) => field(each.name, each.required, typeIn(each))));
      return (
        own.length > 0 &&
        field(
          name,
          own.some((each) => each.required),
          type,
        )
      );
    };
    const body = requestBody?.content["application/json"].schema;
    const members = [
      group("path", "params"),
      group("query", "query"),
      body && field("body", true, typeOf(body, sent)),
      // The handler may read the body itself, as for an upload.
      !body && /^(PUT|POST) /.test(route) && "body?: unknown",
      parameters.some(({ name }) => name === "Idempotency-Key") && "idempotencyKey?: string",
      field("answer", true, answer ? typeOf(answer, (name) => `Got<"${name}">`) : "undefined"),
    ];
    return `  "${route}": ${fields(members.filter(Boolean))};`;
  };
  const lines = Object.keys(paths)
    .filter((path) => path.startsWith("/api/"))
    .sort()
    .flatMap((path) =>
      Object.keys(paths[path])
        .sort()
        .flatMap((method) => lineOf(`${method.toUpperCase()} ${path}`, paths[path][method])),
    );
  return `${HEADING}

import type * as z from "zod";
import type { namedSchemas } from "../schema/named.ts";

type Named = ReturnType<typeof namedSchemas>;
type Sent<Name extends keyof Named> = z.input<Named[Name]>;
type Got<Name extends keyof Named> = z.output<Named[Name]>;

/** What each route takes, and what it answers. */
export interface Routes {
${lines.join("\n")}
}
`;
}
