import { join } from "node:path";
import { expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { dunlinForTest, testBuild, useDunlin } from "../support/dunlin.ts";
import { gatedModules } from "../support/gated-d1.ts";
import { serveForTest } from "../support/site.ts";
import { collectionOf } from "./support.ts";

const SEARCH = '/call knowledge__search {"query":"refunds"}';

/** The test Worker, in which the collections `hung` and `broken` are just that. */
const FAULTY = `
  import { Library as Sound } from "./worker.js";
  export * from "./worker.js";
  export { default } from "./worker.js";
  export class Library extends Sound {
    async #fault() {
      if (this.ctx.id.name === "collection:hung") await scheduler.wait(600_000);
      if (this.ctx.id.name === "collection:broken") throw new Error("the disk is gone");
    }
    async searchDocuments(...given) { await this.#fault(); return super.searchDocuments(...given); }
    async countDocuments() { await this.#fault(); return super.countDocuments(); }
  }`;

const faulty = useDunlin({}, () => {
  const { modules, modulesRoot } = testBuild().worker;
  return {
    modules: [
      { type: "ESModule", path: join(modulesRoot, "faulty.js"), contents: FAULTY },
      ...modules,
    ],
  };
});

const old = useDunlin({}, () => {
  const { LIBRARY: _, ...durableObjects } = testBuild().worker.durableObjects;
  return { durableObjects };
});

test("a collection that hangs or fails costs a chat only its own results", async () => {
  const { admin } = faulty;
  const { name } = await collectionOf(admin, { "a.md": "Refunds take ten days." });
  for (const each of ["hung", "broken"]) await admin.post("/api/knowledge", { name: each });
  await admin.ok("PUT", "/api/assistants/desk", { knowledge: ["hung", "broken", name] });

  const chat = await admin.chat(SEARCH, { assistant: "desk" });
  expect(chat.outcome).toBe("completed");
  expect((await admin.results(chat.id))[0].text).toMatch(
    /hung could not be read: The library timed out.*broken could not be read: the disk is gone.*ten days/s,
  );
  const { collections } = await admin.get("/api/knowledge");
  expect(collections.map(({ document_count }) => document_count)).toEqual([null, null, 1]);
  expect(await outcome(admin, "PUT", "/api/config?prune=true", { collections: [] })).toMatch(
    /^409 The collection broken cannot be pruned, because its documents could not be counted/,
  );
});

test("without the Library binding, routes say which lines to add, and chats go on", async () => {
  const { admin } = old;
  for (const [method, path, body] of [
    ["GET", "/api/knowledge"],
    ["POST", "/api/knowledge", { name: "a" }],
    ["PUT", "/api/knowledge/a/documents/a.md", "text"],
    ["GET", "/api/knowledge/a/search?q=a"],
    ["PUT", "/api/config", { collections: [{ name: "a" }] }],
  ] as const)
    expect(await outcome(admin, method, path, body)).toMatch(
      /^501 .*Library = \{ type = "durable-object".*\{ name = "LIBRARY", class_name = "Library" \}/,
    );
  expect((await admin.ok("PUT", "/api/config", await admin.get("/api/config"))).changes).toEqual(
    [],
  );

  await admin.ok("PUT", "/api/assistants/desk", { knowledge: ["a"] });
  expect(await admin.chat(SEARCH, { assistant: "desk" })).toMatchObject({
    outcome: "completed",
    reply: expect.stringContaining("This project has no Library object"),
  });
});

test("a turn that does not search waits for no answer from D1", async () => {
  let isSilent = false;
  const d1 = await serveForTest((_request, response) => isSilent || response.end());
  const settings = { MODEL: "offline/offline", D1_GATE: d1.url };
  const { admin, logs } = await dunlinForTest(settings, { modules: gatedModules() });
  await admin.ok("PUT", "/api/assistants/desk", { knowledge: ["handbook"] });
  const { id } = await admin.chat("hello", { assistant: "desk" });

  isSilent = true;
  // A read that the turn had waited for would have run into its deadline.
  expect([(await admin.say(id, "hello again")).outcome, logs("D1 query failed")]).toEqual([
    "completed",
    [],
  ]);
});

test("the Worker starts, and takes plain documents, without compiling any parser", async () => {
  const { modules } = testBuild().worker;
  const isParser = ({ path }) => path.endsWith(".parser.mjs");
  expect(modules.filter(isParser)).toHaveLength(3);
  const spoiled = modules.map((module) =>
    isParser(module) ? { ...module, contents: "no code (" } : module,
  );
  const { admin } = await dunlinForTest({ MODEL: "offline/offline" }, { modules: spoiled });
  const { put } = await collectionOf(admin, { "a.md": "# Plain" });
  expect((await admin.chat("hello")).outcome).toBe("completed");
  expect((await put("a.html", "<p>Page")).status).toBe(500);
});
