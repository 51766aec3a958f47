// What the manual says that a chat does, with no storage, network or time.

import { MAX_RECOVERIES } from "../../schema/limits.ts";

/** A caller function, a read-only tool, one that writes, and one that needs approval. */
export const TOOLS = ["ask", "open__read", "open__write", "guarded__write"] as const;

export interface Call {
  /** Its argument, by which the test knows it. */
  tag: string;
  name: (typeof TOOLS)[number];
  stage: "tool_result" | "approval" | "approved" | "started" | "done";
  result?: string;
  /** How often its server has had it. */
  sent: number;
}

/** An accepted message, retry or edit. */
export interface Ticket {
  actor: string;
  text?: string;
  outcome?: "completed" | "interrupted" | "error" | "withdrawn";
}

type Line = { role: "user" | "assistant"; text: string; calls?: Call[] };

export class PaperChat {
  transcript: Line[] = [];
  queue: Ticket[] = [];
  turn: { ticket: Ticket; calls: Call[]; partial: string; recoveries: number } | null = null;
  error: string | null = null;
  /** In the order in which they were accepted, which is that of their runs. */
  tickets = new Set<Ticket>();
  /** Also those that an edit has dropped. */
  calls: Call[] = [];
  modelRequests = 0;
  readonly #trusting = new Set<string>();

  callsAt(...stages: Call["stage"][]) {
    return this.turn?.calls.filter(({ stage }) => stages.includes(stage)) ?? [];
  }

  get waitsFor() {
    if (!this.turn) return "message";
    if (this.callsAt("started").length > 0) return "server";
    return this.callsAt("approval", "tool_result").length > 0 ? "person" : "model";
  }

  get status() {
    if (!this.turn) return this.error ? "error" : "waiting";
    return this.waitsFor === "person" ? "requires_action" : "running";
  }

  get pending() {
    return this.waitsFor === "person" ? this.callsAt("approval", "tool_result") : [];
  }

  /** Returns whether the message was queued. */
  send(ticket: Ticket, interrupts: boolean) {
    if (interrupts) this.#end("interrupted");
    if (!this.turn) {
      this.#begin(ticket);
      return false;
    }
    this.queue.push(ticket);
    this.tickets.add(ticket);
    const approvals = this.pending.filter(({ stage }) => stage === "approval");
    if (this.turn.ticket.actor === ticket.actor && approvals.length > 0) {
      for (const call of approvals) this.#record(call, "not run");
      if (this.callsAt("approved", "tool_result").length > 0) this.#goOn();
      else this.interrupt();
    }
    return this.queue.includes(ticket);
  }

  interrupt() {
    this.#end("interrupted");
    this.#takeNext();
  }

  withdraw(ticket: Ticket) {
    this.queue = this.queue.filter((other) => other !== ticket);
    ticket.outcome = "withdrawn";
  }

  edit(line: Line, ticket: Ticket) {
    this.#end("interrupted");
    this.transcript.length = this.transcript.indexOf(line);
    this.#begin(ticket);
  }

  retry(actor: string) {
    const last = this.transcript.at(-1)!;
    if (last.role === "assistant" && !last.calls) this.transcript.pop();
    this.#begin({ actor });
  }

  reply(text: string, wanted: Pick<Call, "tag" | "name">[]) {
    const turn = this.turn!;
    const needsApproval = !this.#trusting.has(turn.ticket.actor);
    const calls = wanted.map((call): Call => {
      if (call.name === "ask") return { ...call, stage: "tool_result", sent: 0 };
      if (call.name === "guarded__write" && needsApproval)
        return { ...call, stage: "approval", sent: 0 };
      return { ...call, stage: "started", sent: 1 };
    });
    this.calls.push(...calls);
    this.transcript.push({
      role: "assistant",
      text: turn.partial + text,
      calls: calls.length > 0 ? calls : undefined,
    });
    Object.assign(turn, { calls, partial: "", recoveries: 0 });
    if (calls.length > 0) return;
    this.#end("completed");
    this.#takeNext();
  }

  fail(kind: string) {
    this.#end("error");
    this.error = kind;
    this.#takeNext();
  }

  /** From the call's server, or from the caller. */
  result(call: Call, text: string) {
    this.#record(call, text);
    this.#goOn();
  }

  decide(call: Call, decision: string) {
    if (decision === "deny") return this.result(call, "not run");
    if (decision === "always") this.#trusting.add(this.turn!.ticket.actor);
    for (const approved of decision === "always" ? this.callsAt("approval") : [call])
      approved.stage = "approved";
    this.#goOn();
  }

  crash() {
    if (!this.turn || this.status !== "running") return;
    this.turn.partial = "";
    if (++this.turn.recoveries > MAX_RECOVERIES) return this.fail("crash_loop");
    for (const call of this.callsAt("started")) {
      if (call.name === "open__read") call.sent++;
      else this.#record(call, "unknown");
    }
    this.#goOn();
  }

  #record(call: Call, result: string) {
    Object.assign(call, { stage: "done", result });
    this.turn!.recoveries = 0;
  }

  #goOn() {
    if (this.waitsFor !== "model") return;
    for (const call of this.callsAt("approved")) Object.assign(call, { stage: "started", sent: 1 });
    if (this.waitsFor === "model") this.modelRequests++;
  }

  #begin(ticket: Ticket) {
    if (ticket.text) this.transcript.push({ role: "user", text: ticket.text });
    this.turn = { ticket, calls: [], partial: "", recoveries: 0 };
    this.error = null;
    this.tickets.add(ticket);
    this.modelRequests++;
  }

  #end(outcome: Ticket["outcome"]) {
    if (!this.turn) return;
    if (this.turn.partial) this.transcript.push({ role: "assistant", text: this.turn.partial });
    for (const call of this.callsAt("started", "tool_result")) this.#record(call, "unknown");
    for (const call of this.callsAt("approval", "approved")) this.#record(call, "not run");
    this.turn.ticket.outcome = outcome;
    this.turn = null;
  }

  #takeNext() {
    const next = this.queue.shift();
    if (next) this.#begin(next);
  }
}
