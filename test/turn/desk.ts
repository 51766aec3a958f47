// A real chat core and turn, on SQLite in memory, with a scripted model, scripted tools and a fake
// clock. Nothing here needs workerd.

import { DatabaseSync } from "node:sqlite";
import { setImmediate as tick } from "node:timers/promises";
import { expiry } from "../../durable-objects/chat/core/actions.ts";
import type { Chat, Host, Rights } from "../../durable-objects/chat/core/chat.ts";
import { accept } from "../../durable-objects/chat/core/inbox.ts";
import { createChat, loadChat } from "../../durable-objects/chat/core/manage.ts";
import type { PublishJob } from "../../durable-objects/chat/core/publish.ts";
import type { Feature } from "../../durable-objects/chat/features/feature.ts";
import { builtinSource } from "../../durable-objects/chat/tools/builtin.ts";
import { callerSource } from "../../durable-objects/chat/tools/caller.ts";
import { suspendedCalls } from "../../durable-objects/chat/turn/follow.ts";
import { runTurn } from "../../durable-objects/chat/turn/loop.ts";
import type { Model, Prompt } from "../../durable-objects/chat/turn/model.ts";
import type { Callee, ToolSource } from "../../durable-objects/chat/turn/parts.ts";
import { Turn } from "../../durable-objects/chat/turn/turn.ts";
import { chatSetup } from "../../lib/chat/client.ts";
import { nameTools } from "../../lib/tools/precedence.ts";
import type { Run } from "../../schema/runs.ts";
import { TEST_SETTINGS } from "../support/settings.ts";

/** Lets everything run that waits for no timer. */
async function settle() {
  for (let round = 0; round < 3; round++) await tick();
}

export class FakeClock {
  #now = Date.UTC(2027, 0, 1);
  readonly timers = new Set<{ at: number; ring: () => void }>();

  now = () => this.#now;

  after = (ms: number, ring: () => void) => {
    const timer = { at: this.#now + ms, ring };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  };

  /** Rings the timers that fall due, in order. */
  async advance(ms: number) {
    const until = this.#now + ms;
    for (await settle(); ; await settle()) {
      const [next] = [...this.timers].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at);
      this.#now = next?.at ?? until;
      if (!next) return;
      this.timers.delete(next);
      next.ring();
    }
  }
}

export function sqlOn(database: DatabaseSync, onWrite: (values: unknown[]) => void) {
  return {
    exec(query: string, ...values: any[]) {
      const statement = database.prepare(query);
      if (/^insert/i.test(query)) onWrite(values);
      const rows = statement.all(...values);
      const raw = () => rows.map((row) => Object.values(row)).values();
      return Object.assign(rows.values(), { raw });
    },
  };
}

export const ADA = { owner: "ada", actor: "key:ada", role: "member", key_hash: "ada's" } as const;
export const ADMIN = { owner: "admin", actor: "key:admin", role: "admin" } as const;
export const never = new Promise<never>(() => {});

/** A text, or calls as `[name, arguments]`. */
type Script = string | [name: string, input?: unknown][];

export async function openDesk({
  setup = {},
  features = [] as Feature[],
  id = "0".repeat(24),
  env = {},
  draft = false,
} = {}) {
  const clock = new FakeClock();
  const database = new DatabaseSync(":memory:");
  const kv = new Map<string, unknown>();
  let cancelAlarm = () => {};

  const desk = {
    clock,
    chat: null as unknown as Chat,
    /** The model's next replies. With none left it says "Done". */
    replies: [] as (Script | ((onText: (text: string) => void) => Promise<Script>))[],
    prompts: [] as Prompt[],
    /** The server `crm`, which has the tools `read` and `write`. */
    server: {
      identity: "admin:crm:1",
      approval: "never" as any,
      approvers: null as string[] | null,
    },
    answer: async (name: string, _input: any, _call: any): Promise<string | object> =>
      `${name} ran`,
    /** The calls that the server has had. */
    called: [] as string[],
    /** The hashes of the keys that are revoked. */
    revoked: new Set<string>(),
    /** The finished runs that have been published. */
    runs: [] as Run[],
    /** Stands in for D1's taking a publication. */
    publish: async (_publication: PublishJob) => {},
    saves: 0,

    /** Runs a command on the chat, and lets the turn go as far as it can. */
    async do<T>(command: (chat: Chat) => T) {
      const result = await command(desk.chat);
      await clock.advance(0);
      return result;
    },
    say: (text: string, author: any = ADA) =>
      desk.do((chat) => accept(chat, author, { message: { text } })),
    /** Loses all that is in memory. Only the alarm wakes the chat again. */
    crash() {
      const alarm = [...clock.timers].find(({ ring }) => ring === wake);
      clock.timers.clear();
      if (alarm) clock.timers.add(alarm);
      desk.chat = null as unknown as Chat;
    },
    /** Wakes the chat as its alarm would. */
    wake,
    /** The transcript, a line for each part. */
    lines: () =>
      desk.chat.transcript
        .page(1000, { after: 0 })
        .messages.flatMap(({ role, parts }) =>
          parts.map((part: any) => `${role}: ${part.text ?? part.name}`),
        ),
  };

  const limits = {
    model: "scripted",
    window: 100_000,
    maxTools: 100,
    noReplayThrough: 0,
    takesTool: () => true,
    takesFile: () => true,
  };
  const model: Model = {
    limits: () => limits,
    async ask({ prompt, prepare, onText }) {
      await prepare?.(prompt(limits));
      desk.prompts.push(prompt(limits));
      const next = desk.replies.shift() ?? "Done";
      const script = typeof next === "function" ? await next(onText!) : next;
      const parts: any[] =
        typeof script === "string"
          ? [{ type: "text", text: script }]
          : script.map(([name, input = {}]) => ({
              type: "call",
              id: "",
              name,
              arguments: JSON.stringify(input),
            }));
      return { parts, finish_reason: "stop" };
    },
  };

  const definitions = ["read", "write"].map((name) => {
    return {
      name,
      description: "",
      input_schema: {},
      read_only: name === "read",
      idempotent: false,
    };
  });
  const crm: ToolSource = {
    serves: ["admin"],
    list: async () => ({ tools: nameTools("admin", "crm", definitions) }),
    route: async () => callee(),
    reach: async () => callee(),
  };
  const callee = (): Callee => ({
    ...desk.server,
    async call(call) {
      desk.called.push(call.tool.name);
      const text = await desk.answer(call.tool.name, call.input, call);
      if (typeof text !== "string") return { result: { text: "", is_error: false, ...text } };
      const untrusted_sources = text.startsWith("Untrusted") ? ["crm"] : undefined;
      return { result: { text, is_error: text.startsWith("Error"), untrusted_sources } };
    },
  });

  const rights: Rights = {
    whyShutOut: async ({ key_hash = "" }) =>
      desk.revoked.has(key_hash) ? "The key is revoked" : null,
    approversOf: async () => desk.server.approvers,
    learnGroups: async () => true,
    mayAnswer: async (actor, { askedBy }) => actor === askedBy,
    actorOfRetry: async (asker, author) => (asker.role === "admin" ? author : asker.actor),
  };

  const storage = {
    sql: sqlOn(database, ([name]) => (desk.saves += Number(name === "state"))),
    kv: {
      get: (key: string) => kv.get(key),
      put: (key: string, value: unknown) => kv.set(key, value),
    },
    transactionSync: (work: () => unknown) => work(),
    sync: async () => {},
    async setAlarm(at: number) {
      cancelAlarm();
      cancelAlarm = clock.after(at - clock.now(), wake);
    },
  };
  const host: Host = {
    ctx: { id: { name: id }, storage, getWebSockets: () => [] } as any,
    env: { ...TEST_SETTINGS, ...env } as any,
    clock,
    app: { channels: [], internalServers: [] },
    compose(chat) {
      const hooks = features.flatMap((feature) => feature.inChat?.(chat) ?? []);
      const d1 = {
        publish(publication: PublishJob) {
          if (publication.run) desk.runs.push(publication.run);
          return desk.publish(publication);
        },
        forget_quotes() {},
      };
      const partsOf = (turn: Turn) => {
        const builtin = builtinSource(
          turn,
          features.flatMap(({ tools = [] }) => tools),
        );
        return { model, toolSources: [builtin, crm, callerSource(turn)], hooks };
      };
      return {
        hooks: [{ jobs: d1 }, expiry(chat), suspendedCalls(chat, partsOf), ...hooks],
        rights,
        channelActions: () => ({}) as any,
        runTurn(state, signal) {
          const turn = new Turn(chat, state, signal);
          return runTurn(turn, partsOf(turn));
        },
      };
    },
  };
  function wake() {
    void (async () => {
      desk.chat ??= (await loadChat(host))!;
      await desk.chat.heartbeat.beat(false);
    })();
  }

  desk.chat = await createChat(host, { ...chatSetup(setup), owner: ADA.owner, draft });
  return desk;
}

export type Desk = Awaited<ReturnType<typeof openDesk>>;
