// Finds all that a workspace offers, and settles who keeps a name that two want.

import { byteLength } from "../../../schema/common.ts";
import {
  MAX_SKILLS,
  MAX_SOURCE_BYTES,
  MAX_WORKSPACE_SERVERS,
} from "../../../schema/workspace-host.ts";
import { readConfigFiles } from "./config-files.ts";
import type { Disk } from "./disk.ts";
import { type Found, type FoundSkill, merge, type ServerEntry } from "./found.ts";
import { readPlugins } from "./plugins.ts";
import type { Sources } from "./sources.ts";

/** The entry keeps an error of its own, ahead of this one. */
function refuse(entry: ServerEntry, problem: string, conflict?: string): ServerEntry {
  const error = entry.error ? `${entry.error.replace(/\.$/, "")}. ${problem}` : problem;
  return { ...entry, launch: undefined, error, conflict };
}

/** Server names are one set, and the first to claim a name keeps it. */
function settleServers(entries: ServerEntry[]): ServerEntry[] {
  const holders = new Map<string, ServerEntry>();
  let running = 0;
  return entries.map((entry) => {
    if (byteLength(entry.source) > MAX_SOURCE_BYTES)
      return refuse(entry, `Its source is longer than the limit of ${MAX_SOURCE_BYTES} bytes`);
    const twin = entry.plugin && holders.get(entry.source);
    if (twin && !twin.plugin)
      return refuse(
        entry,
        `Source conflict: a server in ${twin.file} has this source as its name`,
        twin.source,
      );
    const holder = holders.get(entry.name);
    if (holder) {
      const where = holder.file ? `a server in ${holder.file}` : holder.source;
      return refuse(entry, `Name conflict: ${where} already has this name`, holder.source);
    }
    if (entry.claimsName) holders.set(entry.name, entry);
    return entry.launch && ++running > MAX_WORKSPACE_SERVERS
      ? refuse(entry, `The workspace is at its limit of ${MAX_WORKSPACE_SERVERS} servers`)
      : entry;
  });
}

/** A skill whose name is taken is offered under its source. */
function settleSkills(all: FoundSkill[]): Partial<Found> {
  const taken = new Set<string>();
  const settle = (skill: FoundSkill, index: number): Partial<Found> => {
    const { plugin, description } = skill;
    const source = `${plugin}/${skill.name}`;
    const resource = { kind: "skill", source, plugin, description } as const;
    if (index >= MAX_SKILLS) {
      const error = `The workspace is at its limit of ${MAX_SKILLS} skills`;
      return { resources: [{ ...resource, status: "error", error }] };
    }
    const name = taken.has(skill.name) ? source : skill.name;
    taken.add(name);
    const warning =
      name === source ? `An earlier skill has its name, so it is offered as ${source}.` : undefined;
    return { skills: [{ ...skill, name }], resources: [{ ...resource, status: "ok", warning }] };
  };
  return merge(...all.map(settle));
}

/** Reads every source. It starts nothing, and what is wrong with a source is part of the result. */
export function discover(disk: Disk, sources: Sources): Found {
  const { resources, servers, skills } = merge(
    readConfigFiles(disk, sources),
    readPlugins(disk, sources),
  );
  return merge({ resources, servers: settleServers(servers) }, settleSkills(skills));
}
