import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export interface Plan {
  /** How many events the reply has. Each is four characters. */
  tokens?: number;
  /** Whether to call a remote tool first. */
  call?: boolean;
  /** Whether the first request gets one token and then nothing more. */
  stall?: boolean;
  /** How long the model keeps the first request waiting. */
  delayMs?: number;
  /** Whether its arrivals keep their tools, which for many turns would fill the heap. */
  keepsTools?: boolean;
  /** The length of the user's message. */
  length?: number;
}

export interface Arrival {
  /** When the request's last byte came, on the client's clock. */
  at: number;
  remoteTools: number;
  messages: number;
  tools: { function: { name: string } }[];
}

const TOKEN = "abc ";
const isRemote = ({ function: { name } }) => /op_\d+$/.test(name);

function send(response: ServerResponse, delta: object, finish_reason: string | null = null) {
  const usage = finish_reason ? { prompt_tokens: 100, completion_tokens: 10 } : undefined;
  const choices = [{ index: 0, delta, finish_reason }];
  const chunk = { id: "c", object: "chat.completion.chunk", created: 1, model: "mock", choices };
  response.write(`data: ${JSON.stringify({ ...chunk, usage })}\n\n`);
  if (finish_reason) response.end("data: [DONE]\n\n");
}

/**
 * A Chat Completions server that answers at once. Unlike the tests' model it checks and keeps
 * almost nothing, since it shares the machine with what is being timed.
 */
export async function startModel() {
  const turns = new Map<string, { plan: Plan; arrivals: Arrival[]; onArrival?: () => void }>();

  async function answer(bytes: Buffer, response: ServerResponse) {
    const at = performance.now();
    const { messages, tools = [] } = JSON.parse(bytes.toString());
    const { content } = messages.findLast(({ role }) => role === "user");
    const turn = turns.get(/turn-\d+/.exec(JSON.stringify(content))![0])!;
    const remote = tools.filter(isRemote);
    const kept = turn.plan.keepsTools ? tools : [];
    turn.arrivals.push({ at, remoteTools: remote.length, messages: messages.length, tools: kept });
    turn.onArrival?.();

    const { tokens = 1, call, stall, delayMs } = turn.plan;
    if (delayMs && turn.arrivals.length === 1) await sleep(delayMs);
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (stall && turn.arrivals.length === 1) return send(response, { content: TOKEN });
    if (call && messages.at(-1).role !== "tool") {
      const input = { name: remote[0].function.name, arguments: '{"query":"x"}' };
      const tool_calls = [{ index: 0, id: `call_${at}`, type: "function", function: input }];
      return send(response, { role: "assistant", tool_calls }, "tool_calls");
    }
    for (let token = 0; token < tokens; token++) send(response, { content: TOKEN });
    send(response, {}, "stop");
  }

  const server = createServer((request, response) => {
    buffer(request).then(
      (bytes) => answer(bytes, response),
      () => response.destroy(),
    );
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as { port: number }).port}/v1`,
    /** The message that makes the model follow `plan`, the reply to expect, and its requests. */
    prepare(plan: Plan = {}) {
      const name = `turn-${turns.size}`;
      const turn = { plan, arrivals: [] as Arrival[], onArrival: () => {} };
      turns.set(name, turn);
      return {
        text: name.padEnd(plan.length ?? 0, " word"),
        reply: TOKEN.repeat(plan.tokens ?? 1),
        arrivals: turn.arrivals,
        nextArrival: () => new Promise<void>((resolve) => (turn.onArrival = resolve)),
      };
    },
    close: () => server.close().closeAllConnections(),
  };
}
