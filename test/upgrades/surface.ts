// The names that outside programs are written against, read from the product itself. Each is a
// line, so that whatever would break a user's program or script shows as a line that is gone.

import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import * as mcp from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { parse as parseToml } from "smol-toml";
import { API, SymbolFlags } from "typescript/sync";
import { parse as parseYaml, stringify } from "yaml";
import { VERSION } from "../../lib/runtime/version.ts";
import { bundle } from "../support/bundle.ts";
import { Client } from "../support/client.ts";
import { readOpenApi } from "../support/openapi.ts";
import { startRuntime } from "../support/runtime.ts";
import { ADMIN_TOKEN, TEST_SETTINGS } from "../support/settings.ts";

/** Holds a snapshot for each release, such as 0.1.0.yaml. */
export const SNAPSHOTS = "test/upgrades/surfaces";

/** Lines by their heading. */
type Surface = Record<string, string[]>;

/** A schema's fields with their types and values. `?` marks what a caller may leave out. */
export function fieldsOf(path: string, schema: any, side: "input" | "output"): string[] {
  if (typeof schema !== "object") return [];
  const { type = [], properties = {}, required = [], anyOf = [], oneOf = [] } = schema;
  const values = schema.enum ?? ("const" in schema ? [schema.const] : []);
  const kinds = values.length > 0 ? values.map((value) => JSON.stringify(value)) : [type].flat();
  // An answer that is no longer null breaks nobody.
  const kept = kinds.filter((kind) => side === "input" || kind !== "null");
  return [
    ...kept.map((kind) => `${path} ${kind}`),
    ...Object.entries(properties).flatMap(([name, child]) => {
      const lines = fieldsOf(`${path}.${name}`, child, side);
      const isOptional = side === "input" && !required.includes(name);
      return [
        ...(lines.length > 0 ? lines : [`${path}.${name}`]),
        ...(isOptional ? [`${path}.${name}?`] : []),
      ];
    }),
    ...fieldsOf(`${path}[]`, schema.items, side),
    ...fieldsOf(`${path}.*`, schema.additionalProperties, side),
    ...[...anyOf, ...oneOf].flatMap((branch) => fieldsOf(path, branch, side)),
  ];
}

function operationsOf({ paths, components }: any): Surface {
  const bodyOf = (part: any) => part?.content?.["application/json"].schema;
  const linesOf = ({
    operationId,
    parameters,
    requestBody,
    responses: { default: _, "4XX": _refused, ...responses },
  }: any) => [
    `operationId ${operationId}`,
    ...parameters.flatMap(({ name, in: place, required, schema }) =>
      fieldsOf(
        place,
        { properties: { [name]: schema }, required: required ? [name] : [] },
        "input",
      ),
    ),
    ...fieldsOf("body", bodyOf(requestBody), "input"),
    ...Object.entries(responses).flatMap(([status, response]) => [
      `status ${status}`,
      ...fieldsOf("answer", bodyOf(response), "output"),
    ]),
  ];
  const operations = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, one]) => [
      `HTTP ${path} ${method.toUpperCase()}`,
      linesOf(one),
    ]),
  );
  return {
    ...Object.fromEntries(operations),
    "HTTP errors": fieldsOf("answer", components.schemas.Error, "output"),
  };
}

async function toolsOver(transport: mcp.Transport) {
  const client = new mcp.Client({ name: "surface", version: "1" });
  await client.connect(transport);
  const { tools } = await client.listTools().finally(() => client.close());
  return tools.flatMap(({ name, inputSchema }) => fieldsOf(name, inputSchema, "input"));
}

/** What the deployed entry serves. */
async function served(): Promise<Surface> {
  const folder = mkdtempSync(join(tmpdir(), "dunlin-bundle-"));
  const runtime = await startRuntime(await bundle("workers/index.ts", folder), TEST_SETTINGS);
  try {
    const { url } = runtime;
    const admin = new Client(url, ADMIN_TOKEN);
    const requestInit = { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } };
    const at = (path: string) =>
      toolsOver(new mcp.StreamableHTTPClientTransport(new URL(path, url), { requestInit }));
    const args = [
      "cli/main.ts",
      "mcp",
      "--task",
      "a",
      "--workspace",
      "a",
      "--allowed-tools",
      "report_task",
    ];
    const env = { DUNLIN_URL: url, DUNLIN_TOKEN: ADMIN_TOKEN };
    const { tools } = await admin.get(`/api/chats/${(await admin.start()).id}/tools`);
    return {
      ...operationsOf(await readOpenApi(admin)),
      "MCP /mcp": await at("/mcp"),
      "MCP /mcp?toolset=chatgpt": await at("/mcp?toolset=chatgpt"),
      "MCP dunlin mcp --task": await toolsOver(
        new StdioClientTransport({ command: process.execPath, args, env }),
      ),
      "MCP tools of a new chat": tools.map(({ name }) => name),
    };
  } finally {
    await runtime.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A command's arguments, flags and choices, and those of the commands under it, from `--help`. */
async function commands(words: string[] = []): Promise<Surface> {
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--",
    "cli/main.ts",
    ...words,
    "--help",
  ]);
  const under = (heading: string) =>
    new RegExp(`^${heading}:\n((?: .*\n)*)`, "m").exec(stdout)?.[1] ?? "";
  const flags = (under("Options").match(/^ {2}-[\w, -]*/gm) ?? []).flatMap(
    (line) =>
      line
        .trim()
        .split("  ")[0]
        .match(/-[\w-]+/g) ?? [],
  );
  const choices = /\(choices:[^)]*/.exec(stdout)?.[0].match(/"[^"]+"/g) ?? [];
  const names = under("Commands").match(/(?<=^ {2})(?!help\b)[\w-]+/gm) ?? [];
  const inner = await Promise.all(names.map((name) => commands([...words, name])));
  return Object.assign(
    { [["command dunlin", ...words].join(" ")]: [...flags, ...choices] },
    ...inner,
  );
}

/** The package's values and types with their members, and the settings, as the compiler sees them. */
function declared(): Surface {
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const api = new API({ cwd: process.cwd() });
  try {
    const [{ checker }] = api
      .createSnapshot({ openProjects: [resolve("tsconfig.json")] })
      .getProjects();
    const namesIn = (file: string) =>
      checker
        .getExportsOfModule(checker.getSymbolOfSourceFile(resolve(file)))
        .flatMap((exported) => {
          const { name, flags } = exported;
          const symbol = flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
          const asValue = symbol.flags & SymbolFlags.Value ? [name] : [];
          if (!(symbol.flags & SymbolFlags.Type)) return asValue;
          const type = checker.getDeclaredTypeOfSymbol(symbol);
          const members = (type.isUnionType() ? type.getTypes() : [type])
            .filter((branch) => branch.isObjectType() || branch.isIntersectionType())
            .flatMap((branch) => checker.getPropertiesOfType(branch));
          return [
            ...asValue,
            `type ${name}`,
            ...members.map((member) => `type ${name}.${member.name}`),
          ];
        });
    return {
      package: [...Object.keys(manifest.exports), ...Object.keys(manifest.bin)],
      "package exports": namesIn(manifest.exports["."].default),
      settings: namesIn("schema/settings.ts").flatMap(
        (line) => /^type Settings\.([A-Z_]+)$/.exec(line)?.[1] ?? [],
      ),
    };
  } finally {
    api.close();
  }
}

/** A user's wrangler.toml names these, and an object's data belongs to the name of its class. */
function bindings(): Surface {
  const config: any = parseToml(readFileSync("wrangler.toml", "utf8"));
  const objects = config.durable_objects.bindings.map(
    ({ name, class_name }) => `${name} ${class_name}`,
  );
  const stores = [...config.d1_databases, ...config.kv_namespaces].map(({ binding }) => binding);
  return { bindings: [...objects, ...stores, config.d1_databases[0].migrations_dir] };
}

export async function readSurface(): Promise<Surface> {
  const parts = [...(await Promise.all([served(), commands()])), declared(), bindings()];
  const sections = parts
    .flatMap(Object.entries)
    .map(([heading, lines]) => [heading, [...new Set(lines)].sort()] as const);
  return Object.fromEntries(sections.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function readSnapshot(name: string): Surface {
  return parseYaml(readFileSync(join(SNAPSHOTS, name), "utf8"));
}

/** Writes this version's snapshot, and prints each line that goes from it. */
export async function writeSnapshot() {
  const name = `${VERSION}.yaml`;
  const path = join(SNAPSHOTS, name);
  const surface = await readSurface();
  for (const line of removals(existsSync(path) ? readSnapshot(name) : {}, surface))
    console.log(`Removed ${line}`);
  const heading =
    "# Written by `npm run upgrades:surface`. A line that goes breaks somebody's program.";
  writeFileSync(path, `${heading}\n${stringify(surface, { lineWidth: 0 })}`);
  console.log(`Wrote ${path}`);
}

/** The lines of `before` that `after` lacks. */
export function removals(before: Surface, after: Surface) {
  return Object.entries(before).flatMap(([heading, lines]) =>
    heading in after
      ? lines.filter((line) => !after[heading].includes(line)).map((line) => `${heading}: ${line}`)
      : [heading],
  );
}
