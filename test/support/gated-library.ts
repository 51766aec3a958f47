import { afterAll, beforeAll, beforeEach } from "vitest";
import { testBuild, useDunlin } from "./dunlin.ts";
import { gatedModules } from "./gated-d1.ts";
import { serve } from "./http.ts";

/** What the gated Worker gets besides: each request about memories or skills waits for `LIBRARY_GATE`. */
const GATE = `
  import { Library } from "./worker.js";
  for (const method of ["askMemories", "askSkill"]) {
    const ask = Library.prototype[method];
    Library.prototype[method] = async function (name, request) {
      await (await fetch(env.LIBRARY_GATE + "/" + name)).text();
      return ask.call(this, name, request);
    };
  }`;

/** Like `useDunlin`, with a Library and a D1 that can be made to hang until the next test. */
export function useGatedDunlin() {
  const gates = { asked: [] as string[], libraryHangs: false, d1Hangs: false };
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve(({ url = "" }, response) => {
      if (url !== "/d1") gates.asked.push(url.slice(1));
      if (!(url === "/d1" ? gates.d1Hangs : gates.libraryHangs)) response.end();
    });
  });
  beforeEach(() => void Object.assign(gates, { asked: [], libraryHangs: false, d1Hangs: false }));
  afterAll(() => server.close());
  const world = useDunlin(
    () => ({ D1_GATE: `${server.url}/d1`, LIBRARY_GATE: server.url }),
    () => {
      const [entry, ...rest] = gatedModules();
      return { modules: [{ ...entry, contents: entry.contents + GATE }, ...rest] };
    },
  );
  return { world, gates };
}

/** Miniflare's options for a Worker that lacks the binding, as a project made with 0.1.0 does. */
export function withoutLibrary() {
  const { LIBRARY: _, ...durableObjects } = testBuild().worker.durableObjects;
  return { durableObjects };
}
