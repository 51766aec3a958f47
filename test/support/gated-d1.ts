import { join } from "node:path";
import { testBuild } from "./dunlin.ts";

/** The test Worker, in which each query first waits for an answer from `D1_GATE`. */
const ENTRY = `
  import { env } from "cloudflare:workers";
  export * from "./worker.js";
  export { default } from "./worker.js";
  for (const [sample, methods] of [
    [env.DB, ["batch"]],
    [env.DB.prepare("select 1"), ["all", "first", "raw", "run"]],
  ]) {
    const prototype = Object.getPrototypeOf(sample);
    for (const method of methods) {
      const query = prototype[method];
      prototype[method] = async function (...given) {
        await (await fetch(env.D1_GATE)).text();
        return query.apply(this, given);
      };
    }
  }`;

export function gatedModules() {
  const { modulesRoot, modules } = testBuild().worker;
  return [{ type: "ESModule", path: join(modulesRoot, "gated.js"), contents: ENTRY }, ...modules];
}
