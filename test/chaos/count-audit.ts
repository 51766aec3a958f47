// Holds the audit trail against what the servers, the transcripts and the admin know was done.

import type { Evidence } from "./seen.ts";

const READ_ONLY = /__read$|^wait_agent$/;

interface Bounds {
  least: number;
  most: number;
}

function keyOf({ action, target, detail }: Evidence["audit"][number]) {
  const { chat_id, call_id, stage } = detail;
  return `${action} of ${call_id ? `${call_id} in chat ${chat_id}` : (stage ?? target)}`;
}

/** A call that took effect or succeeded must have its event. Any other may have been stopped unsent. */
function ofCalls({ transcripts, effects }: Evidence): [string, Bounds][] {
  const took = new Set(effects.map(({ id, reply }) => `${id}/${reply}`));
  const succeeded = new Set(transcripts.map((line) => `${line.chat_id}/${line.succeeded}`));
  return transcripts.flatMap(({ chat_id, calls }) =>
    calls
      .filter(({ name }) => !READ_ONLY.test(name))
      .map(({ id, input }): [string, Bounds] => {
        const wasMade = took.has(`${input.id}/${input.reply}`) || succeeded.has(`${chat_id}/${id}`);
        return [`tool.call of ${id} in chat ${chat_id}`, { least: Number(wasMade), most: 1 }];
      }),
  );
}

function expectations(evidence: Evidence) {
  const expected = new Map(ofCalls(evidence));
  for (const { action, chat_id, call_id } of evidence.decisions)
    expected.set(`${action} of ${call_id} in chat ${chat_id}`, { least: 1, most: 1 });
  for (const { action, target, most } of evidence.deeds) {
    const before = expected.get(`${action} of ${target}`) ?? { least: 0, most: 0 };
    expected.set(`${action} of ${target}`, { least: before.least + 1, most: before.most + most });
  }
  return expected;
}

export function auditFaults(evidence: Evidence) {
  const expected = expectations(evidence);
  const found = Map.groupBy(evidence.audit, keyOf);
  // What nobody expects may stand once: a key that was made, say, and whose answer was lost.
  const keys = new Set([...expected.keys(), ...found.keys()]);
  return [...keys].flatMap((key) => {
    const { least, most } = expected.get(key) ?? { least: 0, most: 1 };
    const count = found.get(key)?.length ?? 0;
    if (count >= least && count <= most) return [];
    return `${key} has ${count} events, not ${count < least ? least : most}`;
  });
}
