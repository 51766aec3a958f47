// A small stdio MCP server whose faults are chosen by its arguments and tools. It appends what
// happens to it, as lines of JSON, to the file that its first argument names.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [log, ...flags] = process.argv.slice(2);
const note = (event, fields) => appendFileSync(log, `${JSON.stringify({ event, ...fields })}\n`);
const send = (message) => console.log(JSON.stringify({ ...message, jsonrpc: "2.0" }));
const text = (value) => ({ content: [{ type: "text", text: value }] });

if (flags.includes("stubborn")) {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
  const script = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';
  note("child", { pid: spawn(process.execPath, ["-e", script], { stdio: "ignore" }).pid });
}
note("start", { pid: process.pid });
console.log("A banner that is no JSON");

const tools = {
  about: () => text(JSON.stringify({ cwd: process.cwd(), flags, env: process.env })),
  echo: (input) => (input.hang ? undefined : (input.result ?? text(input.text))),
  hang: () => undefined,
  big: ({ size }) => text("x".repeat(size)),
  crash() {
    throw new Error(`Out of cheese, said ${process.env.CHEESE_TOKEN}`);
  },
  grow() {
    tools.grown = () => text("grown");
    send({ method: "notifications/tools/list_changed" });
    return text("growing");
  },
};

function answer({ method, params }) {
  if (method === "initialize") {
    const serverInfo = { name: "fixture", version: "1" };
    return { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo };
  }
  if (method === "tools/list") {
    const description = "d".repeat(flags.includes("wordy") ? 60_000 : 1);
    const extra = Array.from({ length: flags.includes("wordy") ? 10 : 0 }, (_, n) => `extra${n}`);
    const define = (name) => ({
      name,
      description,
      inputSchema: { type: "object" },
      annotations: { readOnlyHint: name === "about" },
    });
    return { tools: [...Object.keys(tools), ...extra].map(define) };
  }
  note(method, { name: params?.name });
  return method === "tools/call" ? tools[params.name](params.arguments) : undefined;
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (flags.includes("verbatim")) note("line", { line });
  const result = answer(message);
  if (result && !flags.includes("mute")) send({ result, id: message.id });
});
