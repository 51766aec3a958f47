import { EventSourceParserStream } from "eventsource-parser/stream";
import { expect, onTestFinished } from "vitest";

/** Dunlin's HTTP API, as one key sees it. */
export class Client {
  readonly url: string;
  readonly token: string;

  constructor(url: string, token: string) {
    this.url = url;
    this.token = token;
  }

  /** A string or bytes are sent as they are, anything else as JSON. */
  async request(method: string, path: string, body?: unknown, headers = {}) {
    const raw = typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(this.url + path, {
      method,
      headers: { authorization: `Bearer ${this.token}`, ...headers },
      body: raw ? (body as string) : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  /** The body of a request that must succeed. */
  async ok(method: string, path: string, body?: unknown, headers = {}): Promise<any> {
    const response = await this.request(method, path, body, headers);
    if (response.status >= 300)
      throw new Error(`${method} ${path}: ${response.status} ${JSON.stringify(response.body)}`);
    return response.body;
  }

  get = (path: string) => this.ok("GET", path);
  post = (path: string, body?: unknown, headers = {}) => this.ok("POST", path, body, headers);

  /** Makes a chat and waits for its first turn. */
  chat = (text: string, options = {}) => this.post("/api/chats?wait=60", { text, ...options });
  /** Makes a chat and does not wait. */
  start = (text?: string, options = {}) => this.post("/api/chats", { text, ...options });
  say = (id: string, text: string, options = {}) =>
    this.post(`/api/chats/${id}/messages?wait=60`, { text, ...options });
  run = (id: string) => this.get(`/api/runs/${id}`);

  async messages(id: string): Promise<any[]> {
    return (await this.get(`/api/chats/${id}/messages?limit=200`)).messages;
  }

  /** The transcript, a line for each part, such as `user: hello` or `call: notes__recall`. */
  async lines(id: string) {
    return (await this.messages(id)).flatMap(({ role, parts }) =>
      parts.map((part) =>
        part.type === "tool_call" ? `call: ${part.name}` : `${role}: ${part.text ?? part.type}`,
      ),
    );
  }

  async results(id: string) {
    return (await this.messages(id)).flatMap(({ parts }) =>
      parts.filter(({ type }) => type === "tool_result"),
    );
  }

  /** Waits until the chat has that status, and returns it. */
  async until(id: string, status = "waiting") {
    await expect.poll(async () => (await this.get(`/api/chats/${id}`)).status).toBe(status);
    return this.get(`/api/chats/${id}`);
  }

  /** Makes two events in a busy chat, by queueing a message and withdrawing it. */
  async stir(id: string) {
    const { queue_id } = await this.post(`/api/chats/${id}/messages`, { text: "x" });
    await this.ok("DELETE", `/api/chats/${id}/queue/${queue_id}`);
  }

  /** The run's `mcp_connect` entry for a server. */
  async connect(runId: string, slug: string) {
    return (await this.run(runId)).summary.mcp_connect.find((entry) => entry.slug === slug);
  }

  /** Registers an admin server for the length of the test. */
  async register(slug: string, url: string, options = {}) {
    const server = await this.post("/api/servers", { slug, url, ...options });
    onTestFinished(async () => {
      await this.request("DELETE", `/api/servers/${slug}`).catch(() => {});
    });
    return server;
  }

  /** Registers a server and waits for its first listing. */
  async addServer(slug: string, url: string, options = {}) {
    await this.register(slug, url, options);
    await expect.poll(() => this.health(slug)).not.toBeNull();
    return this.get(`/api/servers/${slug}`);
  }

  async health(slug: string) {
    return (await this.get(`/api/servers/${slug}`)).health;
  }

  async member(owner: string, role = "member") {
    return new Client(this.url, (await this.post("/api/keys", { owner, role })).token);
  }

  /** Follows a chat's server-sent events for the length of the test. */
  async follow(id: string, query = "", headers = {}) {
    const controller = new AbortController();
    const response = await fetch(`${this.url}/api/chats/${id}/stream${query}`, {
      headers: { authorization: `Bearer ${this.token}`, ...headers },
      signal: controller.signal,
    });
    expect(response.headers.get("content-type")).toBe("text/event-stream");
    const feed = new Feed(() => controller.abort());
    void (async () => {
      const events = response
        .body!.pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream());
      for await (const { id: eventId, data } of events) {
        feed.lastEventId = eventId ?? feed.lastEventId;
        feed.events.push(JSON.parse(data));
      }
    })()
      .catch(() => {})
      .finally(() => (feed.ended = true));
    await feed.until("status");
    return feed;
  }

  /** The same over a WebSocket. */
  async socket(id: string, query = "") {
    const options = { headers: { authorization: `Bearer ${this.token}` } };
    const socket = new WebSocket(
      `${this.url.replace("http", "ws")}/api/chats/${id}/stream${query}`,
      options,
    );
    const feed = new Feed(() => socket.close());
    socket.addEventListener("message", ({ data }) => feed.events.push(JSON.parse(data)));
    socket.addEventListener("close", () => (feed.ended = true));
    await feed.until("status");
    return feed;
  }
}

/** A request's status, with its error's message if it has one. */
export async function outcome(client: Client, method: string, path: string, body?: unknown) {
  const answer = await client.request(method, path, body);
  return `${answer.status} ${answer.body.error?.message ?? ""}`.trim();
}

export class Feed {
  events: any[] = [];
  lastEventId?: string;
  ended = false;
  readonly close: () => void;

  constructor(close: () => void) {
    this.close = close;
    onTestFinished(close);
  }

  of(type: string) {
    return this.events.filter((event) => event.type === type);
  }

  /** All the deltas, joined. */
  get text() {
    return this.of("delta")
      .map(({ text }) => text)
      .join("");
  }

  async until(type: string, count = 1) {
    await expect.poll(() => this.of(type).length).toBeGreaterThanOrEqual(count);
  }
}
