import type { ServerResponse } from "node:http";
import { sendJson, serve } from "./http.ts";
import { type ModelCall, WIRES, type WireRequest } from "./model-wires.ts";

export interface Script {
  /** A promise among the pieces holds the stream there until it settles. */
  text?: string | (string | Promise<unknown>)[];
  calls?: ModelCall[];
  /** What Chat Completions reports, in place of ten tokens in and five out. */
  usage?: object;
  /** Ends the response before the stream is complete. */
  cut?: boolean;
  /** Sent as they are, in place of the stream. */
  events?: object[];
  /** An error answer in place of a stream. */
  status?: number;
  error?: unknown;
  headers?: object;
}

export interface ModelRequest extends WireRequest {
  path: string;
  body: any;
  /** The body as it was sent. */
  text: string;
  headers: Record<string, any>;
  /** Whether Dunlin hung up before the reply was complete. */
  aborted: boolean;
}

type Step =
  | Script
  | ((
      request: ModelRequest,
      response: ServerResponse,
    ) => Script | undefined | Promise<Script | undefined>);

/** `/call NAME {json}` on each line makes calls, results are echoed, and so is anything else. */
function byDefault({ lastUser, lastResults }: ModelRequest): Script {
  if (lastResults.length > 0) return { text: `Results: ${lastResults.join(" | ").slice(0, 2000)}` };
  const calls = [...lastUser.matchAll(/^\/call (\S+) ?(.*)$/gm)].map(([, name, input]) => ({
    name,
    input,
  }));
  return calls.length > 0 ? { calls } : { text: `You said: ${lastUser.slice(0, 200)}` };
}

function write(response: ServerResponse, events: any[]) {
  for (const event of events) {
    response.write(
      `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
    );
  }
}

/** A scripted model on all three wire formats. Like a real one, it refuses a malformed request. */
export async function startModel() {
  let serial = 0;
  const model = {
    requests: [] as ModelRequest[],
    steps: [] as Step[],
    /** Sees every request first. Where it returns nothing, the next step or the default answers. */
    rule: undefined as Step | undefined,
    /** Queues the answers to the next requests. */
    next: (...steps: Step[]) => void model.steps.push(...steps),
    reset: () => void Object.assign(model, { requests: [], steps: [], rule: undefined }),
    last: () => model.requests.at(-1)!,
    /** The names of the last request's tools that start with `prefix`. */
    offered: (prefix = "") => model.last().tools.filter((name) => name.startsWith(prefix)),
  };

  const server = await serve(async ({ url: path = "", headers }, response, body, text) => {
    const wire = WIRES[path.replace(/^.*\//, "")];
    const request = { ...wire.read(body), path, body, text, headers, aborted: false };
    model.requests.push(request);
    response.on("close", () => (request.aborted = !response.writableEnded));
    if (request.problem)
      return sendJson(response, 400, { error: { message: `MALFORMED: ${request.problem}` } });

    const take = async (step?: Step) =>
      typeof step === "function" ? step(request, response) : step;
    const script =
      (await take(model.rule)) ?? (await take(model.steps.shift())) ?? byDefault(request);
    if (script.status) {
      const error =
        typeof script.error === "string" ? { error: { message: script.error } } : script.error;
      return sendJson(response, script.status, error ?? {}, script.headers);
    }

    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    if (script.events) write(response, script.events);
    else {
      let said = "";
      write(response, wire.start());
      for (const piece of [script.text ?? []].flat()) {
        if (typeof piece !== "string") await piece;
        else {
          write(response, wire.text(piece));
          said += piece;
        }
      }
      const calls = (script.calls ?? []).map(({ id = `call_${++serial}`, name, input = {} }) => {
        return { id, name, input: typeof input === "string" ? input : JSON.stringify(input) };
      });
      if (!script.cut) write(response, wire.end(said, calls, script.usage));
    }
    response.end();
  });
  return Object.assign(model, server);
}

export type MockModel = Awaited<ReturnType<typeof startModel>>;

/** A promise for a script to wait on for good. */
export const never = new Promise(() => {});
