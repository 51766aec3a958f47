import type { ServerResponse } from "node:http";
import { createEmulator } from "emulate";
import { freePort, sendJson, serve } from "./http.ts";
import { brokenViewLimit, hasValidControls } from "./slack-views.ts";

// Slack's Web API: `emulate` keeps the workspace, and the server in front of it adds what that
// lacks, which is the streaming methods, the documented limits, paging, and faults on demand.

export const TEAM = "T000000001";
export const BOT = "UDUNLIN";
export const BOT_TOKEN = "xoxb-planted-bot-token";

/** Each person, with what `users.info` says of them beyond what `emulate` knows. */
const PEOPLE = {
  ada: { real_name: "Ada Member", tz: "Europe/London" },
  bob: { real_name: "Bob Member" },
  boss: { real_name: "Workspace Admin", is_admin: true },
  guest: { real_name: "Single Guest", is_restricted: true },
  outsider: { real_name: "Outside Admin", team_id: "TELSEWHERE", is_admin: true },
  robot: { real_name: "Other Bot", is_bot: true },
};
export type Person = keyof typeof PEOPLE;

/** Calls a minute, by Slack's tiers. */
const RATES = {
  "chat.startStream": 20,
  "chat.stopStream": 20,
  "chat.appendStream": 100,
  "chat.update": 50,
  "conversations.replies": 50,
  "views.open": 100,
};
/** `emulate` takes 5,000 calls an hour for a token, so the bot's calls to it take turns among these. */
const INNER_TOKENS = Array.from({ length: 20 }, (_, n) => `${BOT_TOKEN}-${n}`);
const MAX_MARKDOWN = 12_000;
const STREAM_LIFETIME_MS = 300_000;

interface SlackCall {
  method: string;
  args: any;
  at: number;
  userAgent?: string;
  /** Unset while the call is unanswered. */
  answer?: any;
}

interface Fault {
  /** Slack's error code, an HTTP status, or neither: no answer until `until` settles, or ever. */
  error?: string;
  status?: number;
  until?: Promise<unknown>;
  /** Lets the call take effect first. */
  after?: boolean;
  times?: number;
  when?: (args: any) => boolean;
}

interface Stream {
  text: string;
  tasks: Map<string, any>;
  state: "streaming" | "stopped" | "stopped_by_user";
  started_at: number;
}

const refuse = (error: string) => ({ ok: false, error });

export function brokenLimit(method: string, { view, ...args }: any) {
  const { text = "", markdown_text, blocks = view?.blocks ?? [], chunks = [] } = args;
  if (!hasValidControls(blocks)) return "invalid_blocks";
  const markdown = [...blocks, ...chunks].filter(({ type }) => type.startsWith("markdown"));
  if (markdown_text && (text || chunks.length > 0)) return "markdown_text_conflict";
  if (method === "chat.update" && text.length > 4000) return "msg_too_long";
  if ([markdown_text, ...markdown.map((part) => part.text)].join("").length > MAX_MARKDOWN)
    return "msg_too_long";
  if (chunks.some(({ title = "" }) => title.length > 256)) return "invalid_chunks";
  const texts = blocks.flatMap((block) =>
    block.type === "context" ? block.elements : block.type === "section" ? [block.text] : [],
  );
  const bad = texts.some((part) => !part.text || part.text.length > 3000);
  if (bad || markdown.some((part) => !part.text)) return "invalid_blocks";
  if (view) return brokenViewLimit(view);
  return blocks.length > 50 ? "invalid_blocks" : null;
}

function parseArguments(body: string) {
  return Object.fromEntries(
    [...new URLSearchParams(body)].map(([name, value]) => [
      name,
      ["blocks", "chunks", "files", "metadata", "view"].includes(name) ? JSON.parse(value) : value,
    ]),
  );
}

export async function startSlackApi() {
  const names = Object.keys(PEOPLE) as Person[];
  const app = { client_id: "1", client_secret: "1", name: "Dunlin", redirect_uris: [] };
  const emulator = await createEmulator({
    service: "slack",
    port: await freePort(),
    seed: {
      slack: {
        users: names.map((name) => ({ name, real_name: PEOPLE[name].real_name })),
        channels: [{ name: "team" }, { name: "alerts" }],
        oauth_apps: [{ ...app, bot_id: "BDUNLIN", bot_user_id: BOT }],
        tokens: [
          ...INNER_TOKENS.map((token) => ({ token, type: "bot", user_id: BOT, bot_id: "BDUNLIN" })),
          ...names.map((name) => ({ token: name, user: name })),
        ],
      },
    },
  });

  let turn = 0;
  const nextToken = () => INNER_TOKENS[turn++ % INNER_TOKENS.length];

  /** Calls `emulate` itself. A person's token is their name. */
  async function direct(method: string, args: object = {}, token = nextToken()): Promise<any> {
    const response = await fetch(`http://127.0.0.1:${new URL(emulator.url).port}/api/${method}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify(args),
    });
    if (response.status === 403) throw new Error("emulate takes 5,000 calls an hour for a token");
    return response.ok ? response.json() : refuse("unknown_method");
  }

  const api = {
    direct,
    stateOf,
    calls: [] as SlackCall[],
    faults: [] as (Fault & { method: string })[],
    streams: new Map<string, Stream>(),
    files: new Map<string, { type: string; bytes: Uint8Array }>(),
    /** More fields of messages, by their `ts`, that `emulate` would not keep. */
    extras: new Map<string, object>(),
    /** Calls that broke a documented limit. */
    violations: [] as string[],
    pageSize: 200,
    /** The length of the minute that rates are counted in. */
    minuteMs: 60_000,
    /** Sees each call that `fail` has planned nothing for. */
    rule: undefined as
      | ((call: SlackCall, response: ServerResponse) => Fault | undefined)
      | undefined,
    seen: (method: string) => api.calls.filter((call) => call.method === method),
    /** Has the next call of a method fail, or with `times`, that many. */
    fail: (method: string, fault: Fault) => void api.faults.push({ method, times: 1, ...fault }),
    reset: () => void Object.assign(api, { calls: [], faults: [], violations: [], pageSize: 200 }),
  };

  function extend(stream: Stream, { markdown_text = "", chunks = [] }: any) {
    stream.text += markdown_text;
    for (const chunk of chunks) {
      if (chunk.type === "markdown_text") stream.text += chunk.text;
      else stream.tasks.set(chunk.id, chunk);
    }
    return { text: stream.text, blocks: [{ type: "markdown", text: stream.text }] };
  }

  async function startStream(args: any) {
    const { channel, thread_ts } = args;
    if (!thread_ts) return refuse("invalid_thread_ts");
    if (!channel.startsWith("D") && !(args.recipient_user_id && args.recipient_team_id))
      return refuse("missing_recipient_user_id");
    const stream: Stream = {
      text: "",
      tasks: new Map(),
      state: "streaming",
      started_at: Date.now(),
    };
    const answer = await direct("chat.postMessage", {
      channel,
      thread_ts,
      ...extend(stream, args),
    });
    if (answer.ok) api.streams.set(answer.ts, stream);
    return answer;
  }

  function stateOf(ts: string): Stream["state"] {
    const stream = api.streams.get(ts);
    return stream && Date.now() - stream.started_at < STREAM_LIFETIME_MS ? stream.state : "stopped";
  }

  async function continueStream(args: any, stop: boolean) {
    const { channel, ts, metadata, blocks = [] } = args;
    if (stateOf(ts) === "stopped_by_user") return refuse("stopped_by_user");
    if (stateOf(ts) === "stopped") return refuse("message_not_in_streaming_state");
    const stream = api.streams.get(ts)!;
    const body = extend(stream, args);
    if (stream.text.length > MAX_MARKDOWN) api.violations.push("a stream grew too long");
    if (stop) stream.state = "stopped";
    const all = [...body.blocks, ...blocks];
    return direct("chat.update", { channel, ts, metadata, text: body.text, blocks: all });
  }

  async function readMessages(method: string, args: any) {
    // Unlike posting, reading takes no channel's name.
    if (!/^[CDG][A-Z0-9]+$/.test(args.channel)) return refuse("channel_not_found");
    const answer = await direct(method, { channel: args.channel, ts: args.ts, limit: 1000 });
    if (!answer.ok) return answer;
    const all = answer.messages
      .filter(({ ts }) => ts === args.ts || Number(ts) > Number(args.oldest ?? 0))
      .map((item) => ({ ...item, ...api.extras.get(item.ts) }))
      .map((item) =>
        args.include_all_metadata === "true" ? item : { ...item, metadata: undefined },
      );
    const start = Number(args.cursor ?? 0);
    const end = start + api.pageSize;
    const next_cursor = end < all.length ? String(end) : "";
    return { ok: true, messages: all.slice(start, end), response_metadata: { next_cursor } };
  }

  async function perform(method: string, args: any) {
    const broken = brokenLimit(method, args);
    if (broken) {
      api.violations.push(`${method}: ${broken}`);
      return refuse(broken);
    }
    if (method === "chat.startStream") return startStream(args);
    if (method.endsWith("Stream")) return continueStream(args, method === "chat.stopStream");
    if (method === "chat.update" && stateOf(args.ts) === "streaming")
      return refuse("streaming_state_conflict");
    if (method === "agents.sessions.setStatus") return { ok: true };
    if (/^conversations\.(replies|history)$/.test(method)) return readMessages(method, args);
    const answer = await direct(method, { ...args, channel: args.channel?.replace(/^#/, "") });
    if (method === "users.info" && answer.ok) Object.assign(answer.user, PEOPLE[answer.user.name]);
    // The bytes come through this server too, so that a test can see them and make them fail.
    if (answer.upload_url) answer.upload_url = server.url + new URL(answer.upload_url).pathname;
    return answer;
  }

  async function takeUpload(path: string, body: string, response: ServerResponse) {
    const address = `http://127.0.0.1:${new URL(emulator.url).port}${path}`;
    response.writeHead((await fetch(address, { method: "POST", body })).status).end();
  }

  function serveFile(path: string, signedIn: boolean, response: ServerResponse) {
    const file = signedIn ? api.files.get(path) : undefined;
    response.writeHead(200, { "content-type": file?.type ?? "text/html" });
    response.end(file?.bytes ?? "<html>Sign in to Slack</html>");
  }

  const server = await serve(async ({ url = "", headers }, response, body) => {
    const signedIn = headers.authorization === `Bearer ${BOT_TOKEN}`;
    const transfer = { files: "download", upload: "upload" }[url.split("/")[1]];
    const method = transfer ?? url.replace("/api/", "");
    const call: SlackCall = {
      method,
      args: method === "upload" ? { body, signedIn } : parseArguments(body),
      at: Date.now(),
      userAgent: headers["user-agent"],
    };
    const recent = api
      .seen(method)
      .filter(({ at, answer }) => answer?.ok && at > call.at - api.minuteMs);
    api.calls.push(call);

    const planned = api.faults.find(
      (fault) => fault.method === method && fault.times! > 0 && (fault.when?.(call.args) ?? true),
    );
    if (planned) planned.times!--;
    const fault: Fault | undefined =
      planned ?? (recent.length >= RATES[method] ? { status: 429 } : api.rule?.(call, response));
    const result = fault?.after && (await perform(method, call.args));
    if (fault?.status) {
      call.answer = refuse(`HTTP ${fault.status}`);
      return sendJson(response, fault.status, call.answer, { "retry-after": "1" });
    }
    if (fault && !fault.error) await (fault.until ?? new Promise(() => {}));
    if (method === "download") return serveFile(url, signedIn, response);
    if (method === "upload") return takeUpload(url, body, response);
    const error = signedIn ? fault?.error : "invalid_auth";
    call.answer = error ? refuse(error) : result || (await perform(method, call.args));
    sendJson(response, 200, call.answer);
  });

  return Object.assign(api, {
    url: server.url,
    async close() {
      await server.close();
      await emulator.close();
    },
  });
}
