// Finds the servers in a parsed config file. Each client keeps them under a key of its own.

import { isJsonObject } from "../../schema/common.ts";

/** One server as the file has it. */
export interface Declaration {
  name: string;
  fields: unknown;
  /** Set where a list elsewhere in the file switches it off. */
  switchedOff?: boolean;
}

const ROOTS = [
  ["mcpServers"], // Claude, Cursor, Windsurf, Gemini
  ["servers"], // VS Code
  ["mcp", "servers"], // VS Code's settings.json, opencode 2
  ["mcp.servers"],
  ["settings", "mcp", "servers"], // a .code-workspace file
  ["customizations", "vscode", "mcp", "servers"], // devcontainer.json
  ["mcp_servers"], // Codex
  ["context_servers"], // Zed
];

const ADDRESS_FIELDS = ["url", "serverUrl", "httpUrl", "command"];

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isJsonObject(parent) ? parent[key] : undefined), value);
}

function isServer(value: unknown): boolean {
  return ADDRESS_FIELDS.some((field) => at(value, field) !== undefined);
}

function declarationsIn(group: unknown): Declaration[] {
  if (isJsonObject(group)) return Object.entries(group).map(([name, fields]) => ({ name, fields }));
  return (Array.isArray(group) ? group : []).map((fields: unknown, index) => {
    const name = at(fields, "name");
    return { name: typeof name === "string" ? name : `server-${index + 1}`, fields };
  });
}

/** Where a file has no key for its servers alone, only an entry's fields can show what it is. */
function unmarkedGroup(document: unknown): unknown {
  const hasServer = (group: unknown): boolean =>
    declarationsIn(group).some(({ fields }) => isServer(fields));
  // opencode 1, then a Claude plugin's .mcp.json, then one pasted entry.
  return [at(document, "mcp"), document, [document]].find(hasServer);
}

function lists(list: unknown, name: string): boolean {
  return Array.isArray(list) && list.includes(name);
}

/** Claude Code's ~/.claude.json keeps more servers under each project. */
function projectDeclarations(document: unknown): Declaration[] {
  return declarationsIn(at(document, "projects")).flatMap(({ fields: project }) =>
    declarationsIn(at(project, "mcpServers")).map((declaration) => ({
      ...declaration,
      switchedOff: lists(at(project, "disabledMcpServers"), declaration.name),
    })),
  );
}

/** Null where the file has no place for servers at all. */
export function locateServers(document: unknown): Declaration[] | null {
  const marked = ROOTS.map((path) => at(document, ...path)).filter(
    (group) => typeof group === "object" && group !== null,
  );
  const inProjects = projectDeclarations(document);
  const groups = marked.length + inProjects.length > 0 ? marked : [unmarkedGroup(document)];
  if (groups.includes(undefined)) return null;

  // Gemini's lists.
  const allowed = at(document, "mcp", "allowed");
  const excluded = at(document, "mcp", "excluded");
  const declarations = groups.flatMap(declarationsIn).map(({ name, fields }) => ({
    name,
    fields,
    switchedOff: lists(excluded, name) || (Array.isArray(allowed) && !lists(allowed, name)),
  }));
  return [...declarations, ...inProjects];
}
