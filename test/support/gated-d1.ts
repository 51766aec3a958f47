import { testBuild } from "./dunlin.ts";
import { wrapQueries } from "./wrapped-d1.ts";

const GATE = `async (send) => {
  await (await fetch(env.D1_GATE)).text();
  return send();
}`;

/** The test Worker, in which each query first waits for an answer from `D1_GATE`. */
export function gatedModules() {
  return wrapQueries(testBuild(), GATE);
}
