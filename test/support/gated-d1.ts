import { readdirSync } from "node:fs";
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
  const { modulesRoot: folder } = testBuild().worker;
  const texts = readdirSync(folder).filter((name) => name.endsWith(".sql"));
  return [
    { type: "ESModule", path: join(folder, "gated.js"), contents: ENTRY },
    { type: "ESModule", path: join(folder, "worker.js") },
    ...texts.map((name) => ({ type: "Text", path: join(folder, name) })),
  ];
}
