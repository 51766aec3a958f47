// D1's faults. A module in front of the bundle has each query ask a gate in this process first.

import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/http.ts";
import type { Bundle } from "../support/runtime.ts";
import { wrapQueries } from "../support/wrapped-d1.ts";
import { OUTAGE_MS } from "./faults.ts";
import type { Stage } from "./stage.ts";

/** Starts a line of the log, which goes on with the trouble as JSON. */
export const SLOW_READ = "A read of D1 is slow: ";
/** Half of Dunlin's shortest deadline for a read of rights, and for a read without which a turn fails. */
const SLOW_MS = { rights: 250, other: 2500 };
const READS_RIGHTS = /from "(keys|people|assistant_versions|pauses)"/;

const GATE = `async (send, statements) => {
  const sql = statements.map(({ statement }) => statement.trim().slice(0, 30)).join(";");
  async function ask(when) {
    const verdict = await (await fetch(env.D1_GATE + when, { method: "POST", body: sql })).text();
    if (verdict === "fail") throw new Error("D1_ERROR: Network connection lost.");
    return verdict;
  }

  const table = ${READS_RIGHTS}.exec(statements[0].statement)?.[1];
  const tell = () => console.log("${SLOW_READ}" + JSON.stringify({ at: Date.now(), table: table ?? "other" }));
  const ms = table ? ${SLOW_MS.rights} : ${SLOW_MS.other};
  const timer = /^select/i.test(sql) ? setTimeout(tell, ms) : null;
  try {
    const verdict = await ask("/before");
    const result = await send();
    if (verdict === "ask after") await ask("/after");
    return result;
  } finally {
    clearTimeout(timer);
  }
}`;

/** The bundle's modules, behind the gate. */
export function gatedModules(bundle: Bundle) {
  return wrapQueries(bundle, GATE);
}

/** The writes that must count once, however often they are made. */
const WRITES = [
  {
    sql: /insert into "?usage/i,
    kill: "kill -9 mid-write of usage",
    lost: "usage written, answer lost",
  },
  {
    sql: /insert into "?audit/i,
    kill: "kill -9 mid-write of an audit event",
    lost: "audit event written, answer lost",
  },
] as const;

export function startD1Gate({ faults, killer, records }: Stage) {
  const outages = faults.outages("D1 down", "D1 slow");
  let [killsSeen, isDownAtStart] = [0, false];

  /** The worst time for an outage, since the new isolate has no copy of anything. */
  function failsAtStart() {
    const isFirst = killsSeen < records.kills.length;
    killsSeen = records.kills.length;
    if (isFirst && faults.strikes("D1 down as the server starts")) {
      isDownAtStart = true;
      const mend = () => (isDownAtStart = false);
      void killer.done.then(() => sleep(OUTAGE_MS)).then(mend, mend);
    }
    return isDownAtStart;
  }

  return serve(async ({ url }, response, sql) => {
    const fail = () => {
      records.troubles.push({ at: Date.now(), table: /^select/i.test(sql) ? undefined : "other" });
      return response.end("fail");
    };
    const write = WRITES.find((each) => each.sql.test(sql));
    if (write && url === "/after") {
      if (killer.strikes(write.kill, response)) return undefined;
      return faults.strikes(write.lost) ? fail() : response.end();
    }
    if (failsAtStart()) return fail();
    const outage = outages();
    if (outage === "D1 down") return fail();
    if (outage === "D1 slow") await sleep(OUTAGE_MS);
    const isDue = write && (faults.isArmed(write.kill) || faults.isArmed(write.lost));
    return response.end(isDue ? "ask after" : "");
  });
}
