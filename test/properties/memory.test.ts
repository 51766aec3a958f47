// Personal memories, against an account of who can read each chat. Every saved text names its
// author. The scripted model saves, searches and delegates, and its sub-agents repeat what they see.

import * as fc from "fast-check";
import { afterAll, expect, vi } from "vitest";
import { accept, edit, interrupt, retry } from "../../durable-objects/chat/core/inbox.ts";
import { agents } from "../../durable-objects/chat/features/agents/feature.ts";
import { takeReport } from "../../durable-objects/chat/features/agents/parent.ts";
import { toAnswer } from "../../lib/runtime/refusal.ts";
import type { Desk } from "../turn/desk.ts";
import { openTeam } from "../turn/scopes.ts";
import { property } from "./check.ts";

const [ADA, BOB, ADMIN] = ["key:ada", "key:bob", "key:admin"];
const [SLACK_ADA, SLACK_BOB] = ["slack:T:UA", "slack:T:UB"];

/** `person` is the one who alone reads it. `writers` can also send it a message. */
interface Place {
  setup: object;
  person?: string;
  writers: string[];
}

const own = (person: string, setup: object, ...others: string[]): Place => ({
  setup,
  person,
  writers: [person, person, person, person, ADMIN, ...others],
});
const open = (setup: object, ...writers: string[]): Place => ({
  setup,
  writers: [...writers, ...writers, ADMIN],
});

const PLACES: Place[] = [
  own(ADA, { owner: "ada" }),
  own(BOB, { owner: "bob" }),
  own(ADMIN, { owner: "admin" }),
  own(SLACK_ADA, { owner: "slack:T", audience: "direct_message" }),
  own("visitor:ada:1", { owner: "ada", visitor: "1" }, ADA),
  own("visitor:ada:2", { owner: "ada", visitor: "2" }, ADA),
  own("visitor:bob:1", { owner: "bob", visitor: "1" }, BOB),
  open({ owner: "slack:T", audience: "group" }, SLACK_ADA, SLACK_BOB),
  // Ada's own chat, delivered to a channel.
  open({ owner: "ada", audience: "group" }, ADA, SLACK_ADA),
  open({ owner: "hook:ci" }, "hook:ci"),
  open({ owner: "schedule:desk", audience: "group" }, "schedule:desk"),
];

type Move = "save" | "search" | "spawn";
const SECRET = /secret of (\S+) \d+/g;
const authorsIn = (text: string) => Array.from(text.matchAll(SECRET), ([, author]) => author);

const reached = { recalled: 0, found: 0, joined: 0, inPublic: 0, inAgent: 0, afterCrash: 0 };

class World {
  readonly team = openTeam({ memory: "person" }, [agents]);
  readonly chats: { desk: Desk; place: Place }[] = [];
  /** Each memory that reached a prompt where it must not be. */
  readonly leaks: string[] = [];
  #moves: Move[] = [];
  #saves = 0;
  #crashed = new Set<Desk>();

  constructor() {
    const { env, desks } = this.team;
    const scopes = env.CHAT.getByName;
    env.CHAT = {
      getByName: (id: string) => ({
        ...scopes(id),
        submit: async (caller, submission) => {
          if (!desks.has(id))
            this.#script(await this.team.open({ ...submission.setup, id, owner: caller.owner }));
          accept(desks.get(id)!.chat, caller, submission);
        },
        interrupt: async () => interrupt(desks.get(id)!.chat),
        hearFromAgent: async (report) => takeReport(desks.get(id)!.chat, report),
      }),
    };
  }

  async start(place: number, writer: number, moves: Move[]) {
    const desk = await this.team.open(PLACES[place].setup);
    this.#script(desk, PLACES[place]);
    this.chats.push({ desk, place: PLACES[place] });
    this.say(this.chats.length - 1, writer, moves);
  }

  say(index: number, writer: number, moves: Move[]) {
    const { desk, caller } = this.#pick(index, writer, moves);
    accept(desk.chat, caller, { message: { text: "secret" } });
  }

  edit(index: number, writer: number, moves: Move[]) {
    const { desk, caller } = this.#pick(index, writer, moves);
    const messageId = desk.chat.transcript.idBefore(Number.MAX_SAFE_INTEGER, "user");
    edit(desk.chat, caller, { messageId, text: "secret" });
  }

  async retry(index: number, writer: number, moves: Move[]) {
    const { desk, caller } = this.#pick(index, writer, moves);
    await toAnswer(() => retry(desk.chat, caller));
  }

  async crash(index: number) {
    const { desk } = this.#pick(index, 0, []);
    this.#crashed.add(desk);
    desk.crash();
    await desk.do(desk.wake);
  }

  #pick(index: number, writer: number, moves: Move[]) {
    const { desk, place } = this.chats[index % this.chats.length];
    const actor = place.writers[writer % place.writers.length];
    this.#moves = [...moves];
    return {
      desk,
      caller: { actor, owner: "", role: actor === ADMIN ? "admin" : "member" } as any,
    };
  }

  /** Without a place it is a sub-agent, which searches and then tells all that it has seen. */
  #script(desk: Desk, place?: Place) {
    const ask = async (): Promise<any> => {
      desk.replies.push(ask);
      const { actor, run } = desk.chat.state.turn!;
      const seen = this.#check(desk, place);
      if (!place) return run.summary.step_count ? `Saw ${seen}` : [["memory__search"]];
      const move = this.#moves.shift();
      if (move === "save")
        return [["memory__save", { text: `secret of ${actor} ${++this.#saves}` }]];
      if (move === "search") return [["memory__search", { query: "secret" }]];
      return move ? [["spawn_agent", { task: "secret" }], ["wait_agent"]] : "Done";
    };
    desk.replies.push(ask);
  }

  /** What is new to the model: all but the calls and results that earlier turns left in the chat. */
  #check(desk: Desk, place: Place | undefined) {
    const { system, tools, history } = desk.prompts.at(-1)!;
    const { actor, run } = desk.chat.state.turn!;
    const { messages } = desk.chat.transcript.page(1000, { after: 0 });
    const results = messages.filter(({ role, run_id }) => role === "tool" && run_id === run.id);
    const around = JSON.stringify([system, tools, history.filter(({ role }) => role === "user")]);
    const [recalled, found] = [around, JSON.stringify(results)].map(authorsIn);
    const writers = new Set([actor, ...messages.flatMap((message) => message.actor ?? [])]);
    const reader = writers.size === 1 && place?.person === actor ? actor : undefined;

    for (const author of [...recalled, ...found])
      if (author !== reader) this.leaks.push(`${author} in ${JSON.stringify(place?.setup)}`);
    // Or else a Dunlin that gave nobody a memory would pass.
    if (tools.some(({ name }) => name === "memory__save") !== (reader !== undefined))
      this.leaks.push(`The tools of ${actor} in ${JSON.stringify(place?.setup)}`);

    reached.recalled += recalled.length;
    reached.found += found.length;
    if (this.#crashed.has(desk)) reached.afterCrash += recalled.length;
    if (!place) reached.inAgent++;
    else if (!place.person) reached.inPublic++;
    else if (writers.size > 1) reached.joined++;
    return [...recalled, ...found].map((author) => `secret of ${author} 0`).join(" ");
  }
}

const writer = fc.nat(11);
const moves = fc.array(fc.constantFrom<Move>("save", "save", "search", "search", "spawn"), {
  maxLength: 2,
});
const start = fc.tuple(fc.constant("start"), fc.nat(PLACES.length - 1), writer, moves);
const other = fc.constantFrom("say", "say", "say", "edit", "retry", "crash");

property(
  "a person's memory reaches no model but in a chat that is theirs alone",
  fc.tuple(
    start,
    fc.array(fc.oneof(start, fc.tuple(other, fc.nat(20), writer, moves)), {
      minLength: 15,
      maxLength: 30,
      size: "max",
    }),
  ),
  async ([first, rest]) => {
    const world = new World();
    for (const [name, ...given] of [first, ...rest]) {
      await world[name](...given);
      await world.team.settle();
      expect(world.leaks).toEqual([]);
    }
  },
  60,
);

afterAll(() => {
  vi.restoreAllMocks();
  const missed = Object.entries(reached).filter(([, count]) => count === 0);
  if (missed.length > 0) throw new Error(`No case reached: ${missed.map(([name]) => name).join()}`);
});
