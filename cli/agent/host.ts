import { pathToFileURL } from "node:url";
import type { Conversation } from "../../lib/mcp/conversation.ts";
import type { Redactor } from "../../lib/text/redact.ts";
import type { HostAnswer, HostRequest, Report } from "../../schema/workspace-host.ts";
import type { Resource } from "../../schema/workspaces.ts";
import { print } from "../terminal.ts";
import { discover } from "./discovery/discover.ts";
import { type Found, merge } from "./discovery/found.ts";
import type { Sources } from "./discovery/sources.ts";
import { shownPath } from "./discovery/sources.ts";
import { MAX_ATTEMPTS, watch } from "./discovery/watch.ts";
import { readSkill } from "./read-skill.ts";
import { buildReport } from "./report.ts";
import type { Secrets } from "./secrets.ts";
import { Pool } from "./servers/pool.ts";
import { refusal } from "./servers/server.ts";

/** The first report waits this long for slow servers, so that a workspace comes online whole. */
const FIRST_REPORT_WAIT_MS = 10_000;

function remarksOn({ source, error, warning }: Resource): string[] {
  return [
    error && `Error in ${source}: ${error}`,
    warning && `Note on ${source}: ${warning}`,
  ].filter((line) => line !== undefined);
}

/** Runs what a directory's sources name, keeps a report of it, and answers requests. */
export class Host {
  /** Null until there is something worth reporting. */
  report: Report | null = null;
  onReport = (): void => {};

  readonly #sources: Sources;
  readonly #redactor: Redactor;
  readonly #pool: Pool;
  #found = merge();
  #unsettled: Resource[] = [];
  #printed = new Set<string>();
  #awaitsSlowServers = true;

  constructor(sources: Sources, secrets: Secrets) {
    this.#sources = sources;
    this.#redactor = secrets.redactor();
    const roots = [{ uri: pathToFileURL(sources.dir).href, name: sources.workspace }];
    this.#pool = new Pool({ secrets, roots, onChange: () => this.#update() });
  }

  /** Rejects once `signal` has aborted and every server is gone. */
  async run(signal: AbortSignal): Promise<void> {
    const timer = setTimeout(() => {
      this.#awaitsSlowServers = false;
      this.#update();
    }, FIRST_REPORT_WAIT_MS);
    try {
      await watch(
        {
          read: (disk) => discover(disk, this.#sources),
          onSettled: (found) => this.#apply(found),
          onUnsettled: (path) => this.#noteUnsettled(path),
        },
        signal,
      );
    } finally {
      clearTimeout(timer);
      await this.#pool.stop();
    }
  }

  /** It never throws. */
  async answer(request: HostRequest, conversation: Conversation): Promise<HostAnswer> {
    if (request.kind === "call") {
      const server = this.#pool.get(request.identity);
      if (server) return server.call(request, conversation);
      return refusal("The call was not made: the server has since been changed or removed.");
    }
    const skill = this.#found.skills.find(({ name }) => name === request.name);
    if (!skill) return refusal(`There is no skill named ${request.name}.`);
    try {
      const result = readSkill(skill, request.path);
      return { result: { ...result, text: this.#redactor.data(result.text) } };
    } catch (error) {
      return refusal(`${request.path || skill.name} was not read. ${this.#redactor.error(error)}.`);
    }
  }

  #apply(found: Found): void {
    this.#found = found;
    this.#unsettled = [];
    this.#pool.apply(found.servers);
    this.#update();
  }

  #noteUnsettled(path: string): void {
    const error = `It kept changing through ${MAX_ATTEMPTS} attempts to read it. The last good set is still running.`;
    const source = shownPath(this.#sources, path);
    this.#unsettled = [{ kind: "mcp_config", source, status: "error", error }];
    this.#update();
  }

  #update(): void {
    const found = merge({ resources: this.#unsettled }, this.#found);
    const report = buildReport(found, this.#pool, this.#redactor);
    const remarks = new Set(report.resources.flatMap(remarksOn));
    for (const line of remarks) if (!this.#printed.has(line)) print(line);
    this.#printed = remarks;

    if (!this.report && this.#awaitsSlowServers && report.starting.length > 0) return;
    if (JSON.stringify(report) === JSON.stringify(this.report)) return;
    this.report = report;
    this.onReport();
  }
}
