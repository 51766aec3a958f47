import { once } from "node:events";
import { createServer } from "node:net";
import { devNull } from "node:os";
import { unstable_startWorker } from "wrangler";
import { describeError } from "../../lib/text/text.ts";
import { STOP_SIGNALS } from "../terminal.ts";

const HOST = "127.0.0.1";

interface ServeOptions {
  config: string;
  variables: Record<string, string>;
  port: number;
  persist: string;
  watch: boolean;
}

export async function requireFreePort(port: number): Promise<void> {
  const probe = createServer().listen(port, HOST);
  await once(probe, "listening").catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "EADDRINUSE") throw new Error(`Port ${port} cannot be used.`, { cause });
    throw new Error(
      `Port ${port} is taken. Choose another with --port, and for a second copy, another --state too.`,
    );
  });
  await once(probe.close(), "close");
}

/** Says why a start failed. Where the Worker's own code threw, wrangler would blame workerd. */
class StartFailures {
  #thrown: string | undefined;

  readLog(message: string): void {
    this.#thrown = /^service core:user:.*?: (Uncaught .*)/.exec(message)?.[1] ?? this.#thrown;
  }

  /** wrangler reports an error, or an event that holds one. */
  describe(failure: { cause?: unknown }): string {
    const error = failure instanceof Error ? failure : failure.cause;
    const [reason] = (this.#thrown ?? describeError(error)).split("\n");
    this.#thrown = undefined;
    return `The Worker could not start: ${reason}`;
  }
}

/** Serves the Worker until a signal ends the process. Returns its origin, once it answers. */
export async function serve(options: ServeOptions): Promise<string> {
  const { config, variables, port, persist, watch } = options;
  // wrangler's local inspectors would show every chat to whoever reaches the port, without a key.
  Object.assign(process.env, { X_LOCAL_EXPLORER: "false", X_LOCAL_OBSERVABILITY: "false" });
  // Its notices are about bindings and accounts that a local run does not use. The option
  // `logLevel` would miss those of the runtime.
  process.env.WRANGLER_LOG ??= "error";
  const failures = new StartFailures();
  const worker = await unstable_startWorker({
    config,
    envFiles: [devNull],
    bindings: Object.fromEntries(
      Object.entries(variables).map(([name, value]) => [name, { type: "secret_text", value }]),
    ),
    dev: {
      server: { hostname: HOST, port },
      persist,
      inspector: false,
      remote: false,
      watch,
      structuredLogsHandler({ message }: { message: string }) {
        failures.readLog(message);
        console.log(message);
      },
    },
  });
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => void worker.dispose().finally(() => process.exit(0)));
  }

  await new Promise((resolve, reject) => {
    for (const event of ["buildFailed", "error"]) worker.raw.on(event, reject);
    worker.fetch(`http://${HOST}/healthz`).then(resolve, reject);
  }).catch(async (failure: Error) => {
    // esbuild prints a stack of its own if the process ends under it.
    await worker.dispose().catch(() => {});
    throw new Error(failures.describe(failure));
  });
  // A mistake that is saved later does not end the run: the next save starts the Worker again.
  worker.raw.on("error", (failure: Error) => console.error(failures.describe(failure)));
  return (await worker.url).origin;
}
