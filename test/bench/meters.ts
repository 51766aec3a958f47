import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type { Runtime } from "../support/runtime.ts";
import type { Counts } from "./counted/counter.ts";

/** Longer than anything that either side puts off after a turn, such as Dunlin's alarm. */
const QUIET_MS = 600;
const TICK_MS = 10;

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

const ps = (...args: string[]) => execFileSync("ps", args, { encoding: "utf8" }).trim();

/** Reads the CPU time of a runtime's workerd, which also holds its D1, in milliseconds. */
export function cpuMeter({ url }: Runtime) {
  const address = `entry=${new URL(url).host} `;
  const line = ps("-Aww", "-o", "pid=,args=")
    .split("\n")
    .find((candidate) => candidate.includes(address));
  const pid = Number.parseInt(line!);
  const stat = `/proc/${pid}/stat`;
  function read() {
    if (existsSync(stat)) {
      const [user, system] = readFileSync(stat, "utf8").split(") ")[1].split(" ").slice(11);
      return (Number(user) + Number(system)) * TICK_MS;
    }
    const parts = ps("-o", "time=", "-p", String(pid)).split(":");
    return parts.reduce((sum, part) => sum * 60 + Number(part), 0) * 1000;
  }
  return () => onceQuiet(read, TICK_MS);
}

/**
 * Reads a meter once it has stopped moving, so that what follows a turn counts as the turn's.
 * An idle workerd still takes a tick now and then, which `drift` allows for.
 */
async function onceQuiet(read: () => number | Promise<number>, drift = 0) {
  for (let last = await read(); ; ) {
    await sleep(QUIET_MS);
    const now = await read();
    if (now - last <= drift) return now;
    last = now;
  }
}

export async function readCounts({ url }: Runtime): Promise<Counts> {
  return (await fetch(`${url}/counts`)).json();
}

export async function settledCounts(runtime: Runtime) {
  const total = async () => Object.values(await readCounts(runtime)).reduce((a, b) => a + b);
  await onceQuiet(total);
  return readCounts(runtime);
}

export function countsSince(before: Counts, after: Counts) {
  const differences = Object.keys(after).map((name) => [name, after[name] - before[name]]);
  return Object.fromEntries(differences) as Counts;
}

/** What the isolate holds after a collection, buffers included. */
export async function heapMB(runtime: Runtime) {
  const { ask, close } = await inspect(runtime);
  await ask("HeapProfiler.takeHeapSnapshot");
  const { usedSize, backingStorageSize } = await ask("Runtime.getHeapUsage");
  close();
  return (usedSize + backingStorageSize) / 1e6;
}

/** Adds up the objects of a heap snapshot. Unlike `heapMB` it sees one moment, so the isolate may be busy. */
export async function snapshotMeter(runtime: Runtime) {
  const chunks: string[] = [];
  const { ask, close } = await inspect(runtime, ({ method, params }) => {
    if (method === "HeapProfiler.addHeapSnapshotChunk") chunks.push(params.chunk);
  });
  async function read() {
    await ask("HeapProfiler.takeHeapSnapshot");
    const { snapshot, nodes } = JSON.parse(chunks.splice(0).join(""));
    const fields: string[] = snapshot.meta.node_fields;
    let bytes = 0;
    for (let at = fields.indexOf("self_size"); at < nodes.length; at += fields.length)
      bytes += nodes[at];
    return bytes / 1e6;
  }
  return { read, close };
}

/** The DevTools protocol, for the Worker of a runtime that was given an inspector port. */
async function inspect({ miniflare }: Runtime, onEvent?: (event: any) => void) {
  const socket = new WebSocket(new URL("/core:user:dunlin", await miniflare.getInspectorURL()));
  const waiting = new Map<number, (answer: any) => void>();
  socket.on("message", (data: Buffer) => {
    const answer = JSON.parse(data.toString());
    (waiting.get(answer.id) ?? onEvent)?.(answer);
  });
  await once(socket, "open");
  return {
    ask: async (method: string, params = {}) => {
      const id = waiting.size + 1;
      socket.send(JSON.stringify({ id, method, params }));
      const { result, error } = await new Promise<any>((resolve) => waiting.set(id, resolve));
      if (error) throw new Error(`${method}: ${error.message}`);
      return result;
    },
    close: () => socket.close(),
  };
}
