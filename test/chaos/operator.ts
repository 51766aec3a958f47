// The admin, who sets the deployment up, decides what waits for a person, and meddles while turns run.

import { setTimeout as sleep } from "node:timers/promises";
import { TEST_SETTINGS } from "../support/settings.ts";
import type { Twist } from "./faults.ts";
import { roll } from "./plan.ts";
import type { Ban, Sent } from "./records.ts";
import { bearer, type Stage } from "./stage.ts";

const NEW_KEY = "second-encryption-key-for-the-fault-run-0123";
/** How long a pause lasts after its kill. */
const PAUSE_MS = 2000;
/** Long enough for a sweep to have begun. */
const SWEEP_MS = 150;

/** Whose a chat is, and with which assistant. */
export interface Cast {
  token?: string;
  assistant?: string;
}

export class Operator {
  /** Whether Dunlin has confirmed a pause that nobody has yet asked to end. */
  isPaused = false;
  /** Settles when the pause in hand has ended. */
  pausing?: Promise<unknown>;
  readonly #stage: Stage;
  /** By message, what takes its rights away. It does so once, however often it is called. */
  readonly #twists = new Map<number, () => Promise<void>>();
  readonly #decided = new Set<string>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Makes a change that must leave exactly one audit event, however often it is sent. */
  async change([action, target]: string[], ...request: Parameters<Stage["admin"]>) {
    const { body } = await this.#stage.admin(...request);
    this.#stage.records.deeds.push({ action, target: target ?? body.id, most: 1 });
    return body;
  }

  /** Makes an assistant or a person for one chat, and readies the twist for its message. */
  async cast(twist: Twist, id: number): Promise<Cast> {
    const name = `own-${id}`;
    if (twist === "tool denied in mid-turn") {
      const path = `/api/assistants/${name}`;
      await this.change(["assistant.create", name], "PUT", path, {});
      const deny = ["*__write"];
      this.#ready(twist, id, () => this.change(["assistant.update", name], "PUT", path, { deny }));
      return { assistant: name };
    }
    const key = await this.change(["key.create"], "POST", "/api/keys", {
      owner: name,
      role: "member",
    });
    if (twist === "key revoked in mid-turn") {
      const path = `/api/keys/${key.id}`;
      this.#ready(twist, id, () =>
        this.change(["key.delete", key.id], "DELETE", path, undefined, 404),
      );
    } else {
      const path = `/api/people/${name}`;
      await this.change(["person.create", name], "PUT", path, { identities: [`key:${name}`] });
      this.#ready(twist, id, () =>
        this.change(["person.suspend", name], "PATCH", path, { suspended: true }),
      );
    }
    return { token: key.token };
  }

  /** Comes just before what lets a message's call go: the model's reply, or an approval. */
  async meddle({ id, twist }: Sent) {
    const { faults, killer } = this.#stage;
    if (twist) await this.#twists.get(id)!();
    else if (!this.pausing && killer.isRested && faults.strikes("pause, with a kill in it")) {
      const begun = this.#beginPause();
      this.pausing = this.#stage.inBackground(begun.then((ban) => this.#endPause(ban)));
      await begun;
    }
  }

  /** Answers the actions that a callback or a socket has shown. Two in three get a yes. */
  attend(chatId: string, actions: any[]) {
    for (const action of actions) void this.#stage.inBackground(this.#decide(chatId, action));
  }

  /** Sets a new key beside the old, and seals all secrets again. A kill is aimed at the first sweep. */
  async beginRotation() {
    const stage = this.#stage;
    const { killer, records } = stage;
    await stage.until(() => killer.isRested);
    killer.settings = {
      ENCRYPTION_KEY: NEW_KEY,
      ENCRYPTION_KEY_PREVIOUS: TEST_SETTINGS.ENCRYPTION_KEY,
    };
    await killer.killNow();
    await stage.until(() => killer.isRested);
    const cut = stage.fetch("POST", "/api/rotate-key", undefined, bearer());
    await Promise.all([cut, sleep(SWEEP_MS).then(() => killer.killNow())]);

    let [pass, most]: [any, number] = [undefined, 2];
    while (pass?.remaining !== 0) {
      const { body, failures } = await stage.admin("POST", "/api/rotate-key");
      [pass, most] = [body, most + failures];
    }
    if (pass.unreadable_count > 0) throw new Error(`The rotation ended in ${JSON.stringify(pass)}`);
    // Each stage is announced before it is stored, so each attempt that failed may have its event.
    for (const name of ["started", "finished"])
      records.deeds.push({ action: "encryption_key.rotate", target: name, most });
  }

  async removeOldKey() {
    const { killer, faults } = this.#stage;
    await this.#stage.until(() => killer.isRested);
    killer.settings = { ENCRYPTION_KEY: NEW_KEY };
    await killer.killNow();
    faults.count("key rotated");
  }

  #ready(twist: Twist, id: number, withdraw: () => Promise<unknown>) {
    const stage = this.#stage;
    const ban = async () => {
      // Or else its sender might be shut out while it still repeats the message.
      await stage.until(() => stage.messages.get(id)!.chat_id, 300_000);
      const asked = Date.now();
      await withdraw();
      stage.records.bans.push({ what: twist, id, asked, from: Date.now() });
      stage.faults.count(twist);
    };
    let done: Promise<void> | undefined;
    this.#twists.set(id, () => (done ??= ban()));
  }

  async #beginPause() {
    const asked = Date.now();
    await this.change(["pause.start", "*"], "PUT", "/api/pause", { paused: true });
    const ban: Ban = { what: "everything paused", asked, from: Date.now() };
    this.#stage.records.bans.push(ban);
    this.isPaused = true;
    return ban;
  }

  async #endPause(ban: Ban) {
    await sleep(PAUSE_MS);
    await this.#stage.killer.killNow();
    await sleep(PAUSE_MS);
    [ban.until, this.isPaused] = [Date.now(), false];
    await this.change(["pause.end", "*"], "PUT", "/api/pause", { paused: false });
    // Every sender may have been waiting for an answer.
    const { faults } = this.#stage;
    if (!faults.struck["message accepted in a pause"]) faults.arm("pause, with a kill in it");
    this.pausing = undefined;
  }

  async #decide(chatId: string, { kind, call_id, agent_id, question, input: { id } }: any) {
    const stage = this.#stage;
    const message = stage.messages.get(id)!;
    const allows = message.twist !== undefined || roll(stage.seed, `yes to ${id}`, 3) > 0;
    if (message.twist) await this.meddle(message);
    if (!this.#decided.has(`${chatId}/${call_id}`)) {
      this.#decided.add(`${chatId}/${call_id}`);
      stage.records.decisions.push({
        id,
        action: kind === "input" ? "question.answer" : "approval.decide",
        chat_id: agent_id ?? chatId,
        call_id: agent_id ? call_id.slice(agent_id.length + 1) : call_id,
        allows,
        at: Date.now(),
      });
      if (agent_id) stage.faults.count("sub-agent's approval decided in its parent");
    }
    const reply = allows ? { action: "accept", content: { count: 2 } } : { action: "decline" };
    const [route, body] =
      kind === "input"
        ? ["inputs", { call_id, question, ...reply }]
        : ["approvals", { call_id, decision: allows ? "once" : "deny" }];
    await stage.admin("POST", `/api/chats/${chatId}/${route}`, body, 409);
  }
}
