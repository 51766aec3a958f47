import { chatObject } from "../../lib/chat/client.ts";
import { fromAnswer, invalid } from "../../lib/runtime/refusal.ts";
import { parseExactJson } from "../../lib/text/exact-json.ts";
import type { Decision } from "../../schema/chat-requests.ts";
import type { PendingAction } from "../../schema/chats.ts";
import { byteLength } from "../../schema/common.ts";
import { revealHidden } from "../../schema/hidden-characters.ts";
import type { Elicitation } from "./elicitation.ts";

/** Nobody is asked to approve what they cannot see whole. A longer call waits in the dashboard. */
const MAX_MESSAGE_BYTES = 32 * 1024;

const MEANINGS = {
  once: "runs this call",
  always: "also allows this tool's later calls in this chat",
  deny: "does not run it",
};

function decisionsFor({ always_for }: PendingAction): Decision["decision"][] {
  return always_for ? ["once", "always", "deny"] : ["once", "deny"];
}

/** The warning comes first, so that no argument can push it out of sight. */
function describe({ name, input, input_json, untrusted_sources }: PendingAction): string {
  const plan = name === "propose_plan" && typeof input.plan === "string" && input.plan;
  const paragraphs = [
    plan ? "Approve this plan?" : `Approve ${name}?`,
    untrusted_sources &&
      `This chat has read untrusted text from ${untrusted_sources.join(", ")}. Check that this is what was asked for.`,
    plan || JSON.stringify(input_json ? parseExactJson(input_json) : input, null, 2),
  ];
  return revealHidden(paragraphs.filter(Boolean).join("\n\n"));
}

export const approval: Elicitation = {
  ask(action) {
    const message = describe(action);
    if (byteLength(message) > MAX_MESSAGE_BYTES) return null;
    const decisions = decisionsFor(action);
    // It has no default, so a client that accepts forms unseen approves nothing.
    const decision = {
      type: "string",
      title: "Decision",
      description: decisions.map((each) => `"${each}" ${MEANINGS[each]}.`).join(" "),
      enum: decisions,
    };
    return {
      mode: "form",
      message,
      requestedSchema: { type: "object", properties: { decision }, required: ["decision"] },
    };
  },

  async answer(address, action, response) {
    const decisions = decisionsFor(action);
    const given = response.action === "decline" ? "deny" : response.content?.decision;
    const decision = decisions.find((each) => each === given);
    if (!decision) throw invalid("decision", `must be one of ${decisions.join(", ")}.`);
    const { call_id } = action;
    await fromAnswer(chatObject(address).decide(address.caller, { call_id, decision }));
  },
};
