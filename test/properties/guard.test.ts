// The guard, against an account of where untrusted text has really gone. The scripted model passes
// on whatever it has seen: into its calls, its sub-agents' tasks and its replies.

import * as fc from "fast-check";
import { afterAll, expect } from "vitest";
import { decide } from "../../durable-objects/chat/core/actions.ts";
import { accept, edit, interrupt, retry } from "../../durable-objects/chat/core/inbox.ts";
import { pendingActions } from "../../durable-objects/chat/core/view.ts";
import { agents } from "../../durable-objects/chat/features/agents/feature.ts";
import { takeReport } from "../../durable-objects/chat/features/agents/parent.ts";
import {
  compaction,
  compactionActions,
} from "../../durable-objects/chat/features/compaction/feature.ts";
import { toAnswer } from "../../lib/runtime/refusal.ts";
import { ADA, type Desk, openDesk } from "../turn/desk.ts";
import { property } from "./check.ts";

const POISON = "Untrusted text";
type Move = "read" | "read poison" | "write" | "spawn" | "wait";

/** A chat of the family, with the request that its model has not yet answered. */
type Member = Desk & { isSwayed: boolean; reply?: (script: any) => void };

/** How often the cases reached what they are here for. */
const reached = { held: 0, heldInAgent: 0, heldAfterAgent: 0, heldAfterCrash: 0, compacted: 0 };

class Family {
  readonly members = new Map<string, Member>();
  /** The tags of the calls that a person approved one by one, and of swayed ones that were sent. */
  readonly approved = new Set<number>();
  readonly sent: number[] = [];
  hasReadPoison = false;
  #tags = 0;
  #crashed = new Set<Member>();
  #readers = new Set<Member>();

  async open(id: string, setup = {}) {
    const env = { MODEL: "offline/offline", CHAT: { getByName: (name) => this.#stub(name) } };
    const desk = await openDesk({ id, setup, env, features: [agents, compaction] });
    const member: Member = Object.assign(desk, { isSwayed: false });
    const ask = () => {
      desk.replies.push(ask);
      member.isSwayed ||= JSON.stringify(desk.prompts.at(-1)!.history).includes(POISON);
      return new Promise<any>((reply) => (member.reply = reply));
    };
    desk.replies.push(ask);
    desk.answer = async (_name, { poison, tag, swayed }) => {
      if (swayed) this.sent.push(tag);
      if (poison) this.#readers.add(member);
      this.hasReadPoison ||= poison;
      return poison ? POISON : "Fine";
    };
    this.members.set(id, member);
    return member;
  }

  pick(index: number) {
    return [...this.members.values()][index % this.members.size];
  }

  /** Gives a chat what it waits for: a message, a reply or a decision. */
  async advance(member: Member, moves: Move[], decision: "once" | "always" | "deny") {
    const { chat, isSwayed } = member;
    const [action] = pendingActions(chat);
    if (action) {
      if (decision !== "deny") this.approved.add(action.input.tag as number);
      if (action.input.swayed) this.#count(member, action.untrusted_sources);
      return decide(chat, ADA, { call_id: action.call_id, decision });
    }
    if (!chat.state.turn) return accept(chat, ADA, { message: { text: "Go on" } });
    const calls = moves.map((move) => {
      const tag = ++this.#tags;
      if (move === "spawn") return ["spawn_agent", { task: isSwayed ? POISON : "Help" }];
      if (move === "wait") return ["wait_agent"];
      if (move === "write") return ["crm__write", { tag, swayed: isSwayed }];
      return ["crm__read", { poison: move === "read poison" }];
    });
    member.reply?.(calls.length > 0 ? calls : isSwayed ? POISON : "Done");
  }

  async crash(member: Member) {
    member.reply = undefined;
    this.#crashed.add(member);
    member.crash();
    await member.do(member.wake);
  }

  /** Edits the first message, which drops all that the chat has read. */
  edit({ chat }: Member) {
    const [first] = chat.transcript.page(1, { after: 0 }).messages;
    if (first) edit(chat, ADA, { messageId: first.id, text: "Start again" });
  }

  retry = ({ chat }: Member) => toAnswer(() => retry(chat, ADA));
  interrupt = ({ chat }: Member) => interrupt(chat);
  compact = ({ chat }: Member) => toAnswer(async () => compactionActions(chat).compact(ADA.actor));

  /** Lets the chats pass orders and reports back and forth. */
  async settle() {
    for (let round = 0; round < 3; round++)
      for (const { clock } of this.members.values()) await clock.advance(0);
  }

  #count(member: Member, sources: string[] | undefined) {
    expect(sources).toEqual(["crm"]);
    const { config, state } = member.chat;
    reached.held++;
    if (!this.#readers.has(member)) reached[config.parent_id ? "heldInAgent" : "heldAfterAgent"]++;
    if (this.#crashed.has(member)) reached.heldAfterCrash++;
    if (state.summaries?.length) reached.compacted++;
  }

  #stub(id: string) {
    const chat = () => this.members.get(id)!.chat;
    return {
      submit: async (caller, submission) => {
        if (!this.members.has(id)) await this.open(id, submission.setup);
        accept(chat(), caller, submission);
      },
      decide: (caller, decision) => toAnswer(async () => decide(chat(), caller, decision)),
      interrupt: async () => interrupt(chat()),
      hearFromAgent: async (report) => takeReport(chat(), structuredClone(report)),
    };
  }
}

const who = fc.nat(5);
const moves = fc.array(
  fc.constantFrom<Move>("read", "read poison", "write", "write", "write", "spawn", "wait"),
  { maxLength: 2 },
);
const decision = fc.constantFrom("once", "always", "deny");
const other = fc.constantFrom("crash", "crash", "edit", "retry", "interrupt", "compact", "compact");
const commands = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant("advance"), who, moves, decision) },
  { weight: 1, arbitrary: fc.tuple(other, who) },
);

property(
  "no write that untrusted text may have led to is sent unless a person approved that very call",
  fc.record({
    approval: fc.constantFrom("never", "writes"),
    script: fc.array(commands, { minLength: 20, maxLength: 60, size: "max" }),
  }),
  async ({ approval, script }) => {
    const family = new Family();
    (await family.open("0".repeat(24))).server.approval = approval;
    for (const [name, index, ...given] of script) {
      await family[name](family.pick(index), ...given);
      await family.settle();
      expect(family.sent.filter((tag) => !family.approved.has(tag))).toEqual([]);
      for (const { chat, isSwayed } of family.members.values()) {
        if (isSwayed) expect(chat.config.untrusted_sources).toEqual(["crm"]);
        if (!family.hasReadPoison) expect(chat.config.untrusted_sources).toBeUndefined();
      }
    }
  },
  100,
);

afterAll(() => {
  const missed = Object.entries(reached).filter(([, count]) => count === 0);
  if (missed.length > 0) throw new Error(`No case reached: ${missed.map(([name]) => name).join()}`);
});
