import { expect, onTestFinished } from "vitest";
import { Host } from "../../cli/agent/host.ts";
import { Secrets } from "../../cli/agent/secrets.ts";
import { Report } from "../../schema/workspace-host.ts";
import { type Folder } from "./support.ts";

export const TOKEN = "dunlin_planted_agent_key";

/** The agent without its socket: real files and real processes. */
export async function startHost({ dir, dataDir }: Folder, ambient = {}) {
  const secrets = new Secrets(TOKEN, { PATH: process.env.PATH, ...ambient });
  const host = new Host({ workspace: "laptop", dir, dataDir, env: secrets.env }, secrets);
  const controller = new AbortController();
  const running = host.run(controller.signal).catch(() => {});
  const stop = () => {
    controller.abort();
    return running;
  };
  onTestFinished(stop);
  await expect.poll(() => host.report).not.toBeNull();

  const report = () => Report.parse(host.report);
  const call = (
    name: string,
    tool: string,
    input = {},
    signal = new AbortController().signal,
  ): Promise<any> => {
    const { identity } = report().servers.find((server) => server.name === name)!;
    return host.answer({ kind: "call", identity, tool, input }, { signal });
  };
  const working = () =>
    report()
      .resources.filter(({ tool_count }) => tool_count)
      .map(({ source }) => source)
      .sort();
  return {
    host,
    stop,
    report,
    call,
    resource: (source: string) => report().resources.find((entry) => entry.source === source),
    about: async (name: string) => JSON.parse((await call(name, "about")).result.text),
    /** Waits until exactly these servers offer tools. */
    runs: (...sources: string[]) => expect.poll(working).toEqual(sources),
  };
}
