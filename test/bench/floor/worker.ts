// The least that any chat must do if it is to lose no message: store it, set an alarm, and ask the
// model. It checks no rights, records no run, and has its request's JSON ready.

import { DurableObject } from "cloudflare:workers";

/** As far off as Dunlin sets its own. */
const ALARM_MS = 250;

export class Chat extends DurableObject<any> {
  #history = "";

  say(text: string) {
    const { sql } = this.ctx.storage;
    if (!this.#history) sql.exec("create table if not exists messages (body text)");
    this.#store("user", text);
    void this.ctx.storage.setAlarm(Date.now() + ALARM_MS);
    return this.#answer();
  }

  fetch() {
    const { 0: client, 1: ours } = new WebSocketPair();
    this.ctx.acceptWebSocket(ours);
    return new Response(null, { status: 101, webSocket: client });
  }

  async webSocketMessage(socket: WebSocket, text: string) {
    socket.send(await this.say(text));
  }

  alarm() {}

  #store(role: string, content: string) {
    const json = JSON.stringify({ role, content });
    this.ctx.storage.sql.exec("insert into messages values (?)", json);
    this.#history += this.#history ? `,${json}` : json;
  }

  async #answer() {
    const body = `{"messages":[${this.#history}],"tools":${this.env.TOOLS}}`;
    const response = await fetch(this.env.MODEL_URL, { method: "POST", body });
    const tokens = (await response.text()).matchAll(/"content":"(.*?)"/g);
    const reply = Array.from(tokens, ([, token]) => token).join("");
    this.#store("assistant", reply);
    return reply;
  }
}

export default {
  async fetch(request: Request, { CHAT }) {
    const chat = CHAT.getByName(new URL(request.url).pathname);
    return request.method === "POST"
      ? Response.json(await chat.say(await request.json()))
      : chat.fetch(request);
  },
};
