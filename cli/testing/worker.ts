// Serves a project's Worker in workerd, with storage of its own and none of the project's secrets.

import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type LocalWorker, startLocalWorker, untilServing } from "../local-worker.ts";
import { migrateLocally } from "../wrangler.ts";
import { CONFIG_NAMES } from "../wrangler-config.ts";

export interface ServedWorker {
  url: string;
  restart(): Promise<void>;
  close(): Promise<void>;
}

function findConfig(given?: string): string {
  const path = (given ? [given] : CONFIG_NAMES).find((name) => existsSync(name));
  if (path) return resolve(path);
  const missing = given ?? `wrangler config in ${process.cwd()}`;
  throw new Error(`There is no ${missing}. Run the tests in your project, or give \`config\`.`);
}

export async function serveWorker(
  { config: given, main }: { config?: string; main?: string },
  settings: Record<string, string>,
  logs: string[],
): Promise<ServedWorker> {
  const config = findConfig(given);
  const persist = mkdtempSync(join(tmpdir(), "dunlin-test-"));
  const removeState = (): void => rmSync(persist, { recursive: true, force: true, maxRetries: 5 });

  async function start(port: number): Promise<LocalWorker> {
    const entrypoint = main && resolve(main);
    const worker = await startLocalWorker(
      { config, entrypoint, variables: settings, port, persist, watch: false },
      (message) => logs.push(message),
    );
    await untilServing(worker).catch((cause: unknown) => {
      throw new Error(["The Worker could not start.", ...logs].join("\n"), { cause });
    });
    return worker;
  }

  try {
    await migrateLocally(config, persist);
    let worker = await start(0);
    const { origin, port } = await worker.url;
    return {
      url: origin,
      async restart() {
        await worker.dispose();
        worker = await start(Number(port));
      },
      close: () => worker.dispose().finally(removeState),
    };
  } catch (error) {
    removeState();
    throw error;
  }
}
