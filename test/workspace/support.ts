import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { discover } from "../../cli/agent/discovery/discover.ts";
import type { Sources } from "../../cli/agent/discovery/disk.ts";
import { Disk } from "../../cli/agent/discovery/disk.ts";
import { scratchFolder } from "../support/process.ts";

export const PLUGIN_SCHEMA = "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json";
export const MCP_SCHEMA = "https://agent-plugins.org/schemas/1.0.0/mcp.schema.json";
export const FIXTURE_SERVER = resolve("test/workspace/server.js");
export const STDIO = { type: "stdio", command: "node" };
export const HTTP = { type: "streamable-http", url: "https://mcp.invalid/mcp" };

export function skillText(name: string, description = `About ${name}`, body = `How to ${name}`) {
  return `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`;
}

/** A workspace's directory and data directory, for the length of one test. */
export function scratchWorkspace() {
  const base = realpathSync(scratchFolder());
  const dir = join(base, "project");
  mkdirSync(dir);
  const logOf = (label: string) => join(base, `${label}.log`);

  const folder = {
    base,
    dir,
    dataDir: join(base, "data"),
    path: (path: string) => resolve(dir, path),
    /** Text and bytes are written as they are, anything else as JSON. No reader sees half of it. */
    write(path: string, content: unknown, mode = 0o644) {
      const raw = typeof content === "string" || content instanceof Uint8Array;
      mkdirSync(dirname(folder.path(path)), { recursive: true });
      writeFileSync(join(base, "draft"), raw ? content : JSON.stringify(content), { mode });
      renameSync(join(base, "draft"), folder.path(path));
    },
    plugin(name: string, mcpServers?: object, at = `plugins/${name}`) {
      if (mcpServers) folder.write(`${at}/mcp.json`, { $schema: MCP_SCHEMA, mcpServers });
      folder.write(`${at}/plugin.json`, { $schema: PLUGIN_SCHEMA, name });
    },
    skill: (plugin: string, name: string, text: string | Buffer = skillText(name)) =>
      folder.write(`${plugin}/skills/${name}/SKILL.md`, text),
    config: (mcpServers: object) => folder.write(".mcp.json", { mcpServers }),
    /** An entry for the fixture server, whose life can be followed under `label`. */
    server: (label: string, ...flags: string[]) => ({
      type: "stdio",
      command: "node",
      args: [FIXTURE_SERVER, logOf(label), ...flags],
    }),
    events(label: string, event: string): any[] {
      const lines = existsSync(logOf(label)) ? readFileSync(logOf(label), "utf8").split("\n") : [];
      const all = lines.slice(0, -1).map((line) => JSON.parse(line));
      return all.filter((line) => line.event === event);
    },
    /** For each time that the server was started, whether that process still runs. */
    lives: (label: string) => folder.events(label, "start").map(({ pid }) => isRunning(pid)),
  };
  return folder;
}

export type Folder = ReturnType<typeof scratchWorkspace>;

/** A process that has ended and that nobody has reaped does not run. */
export function isRunning(pid: number) {
  try {
    if (process.platform === "linux")
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    return !execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).includes(
      "Z",
    );
  } catch {
    return false;
  }
}

/** What an agent would find there. It starts nothing. */
export function find({ dir, dataDir }: Folder, sources: Partial<Sources> = {}) {
  const found = discover(new Disk(), { workspace: "laptop", dir, dataDir, env: {}, ...sources });
  return {
    ...found,
    started: found.servers.filter(({ launch }) => launch).map(({ source }) => source),
    server: (source: string): any => found.servers.findLast((entry) => entry.source === source),
    resource: (source: string) => found.resources.find((entry) => entry.source === source),
    skillNames: found.skills.map(({ name }) => name),
  };
}
