import { basename, join } from "node:path";
import type { Bundle } from "./runtime.ts";

/**
 * The bundle's modules, behind one in which every query of D1 goes through `around`. That is the
 * source of a function of `(send, statements)`, and it may use `env`.
 */
export function wrapQueries({ worker: { modules, modulesRoot } }: Bundle, around: string) {
  const main = basename(modules[0].path);
  const contents = `
    import { env } from "cloudflare:workers";
    export * from "./${main}";
    export { default } from "./${main}";
    const around = ${around};
    for (const [sample, methods] of [
      [env.DB, ["batch"]],
      [env.DB.prepare("select 1"), ["all", "first", "raw", "run"]],
    ]) {
      const prototype = Object.getPrototypeOf(sample);
      for (const method of methods) {
        const query = prototype[method];
        prototype[method] = function (...given) {
          return around(() => query.apply(this, given), method === "batch" ? given[0] : [this]);
        };
      }
    }`;
  return [{ type: "ESModule", path: join(modulesRoot, "gated.js"), contents }, ...modules];
}
