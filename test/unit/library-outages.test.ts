// The routes of knowledge, memories and skills, in front of a Library that gives no answer.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { addCollection } from "../../lib/db/collections.ts";
import { deleteMemory, findMemory } from "../../lib/library/memories.ts";
import { askSkill } from "../../lib/library/skills.ts";
import { CreateCollection } from "../../schema/knowledge.ts";
import { memoryId } from "../../schema/memories.ts";
import { knowledgeSection } from "../../workers/api/backup/library.ts";
import { collectionRoutes } from "../../workers/api/knowledge/collections.ts";
import { documentRoutes } from "../../workers/api/knowledge/documents.ts";
import { memoryD1 } from "../support/memory-d1.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

const caller = { owner: "admin", actor: "key:admin", role: "admin" } as const;
const MEMORY = { id: memoryId("0".repeat(24), 1), assistant: "desk" } as any;
const UNKNOWN = " The outcome is unknown: the change may have been made, or may yet be.";

/** Its Library lists one document, if a prefix is given, and otherwise does what `fault` does. */
async function deploymentWith(fault: () => Promise<never>) {
  const asked = Promise.withResolvers<void>();
  const method = async (query) => {
    if (query?.prefix) return { documents: [{ path: query.prefix }] };
    asked.resolve();
    return fault();
  };
  const { env } = memoryD1({ LIBRARY: { getByName: () => new Proxy({}, { get: () => method }) } });
  await addCollection({ env, caller }, CreateCollection.parse({ name: "docs" }));
  return { env, asked: asked.promise };
}

function viaRoute(method: string, end: string) {
  const path = `/api/knowledge/:collection${end}`;
  const route: any = [...collectionRoutes, ...documentRoutes].find(
    (each) => each.method === method && each.path === path,
  );
  const params = { collection: "docs", path: "a.md" };
  return (env) => {
    const request = new Request("http://localhost/", { method: "PUT", body: "Text" });
    return route.handle({ env, caller, request, params, query: {} });
  };
}

const DOCUMENT = { table: "document", row: { collection: "docs", document: { size: 0 } } };

test.for<[string, (env) => Promise<unknown>, number, string]>([
  ["listing documents", viaRoute("GET", "/documents"), 8, ""],
  ["a download", viaRoute("GET", "/documents/:path+"), 8, ""],
  ["reading a text", viaRoute("GET", "/text/:path+"), 8, ""],
  ["a search", viaRoute("GET", "/search"), 8, ""],
  ["an upload", viaRoute("PUT", "/documents/:path+"), 100, UNKNOWN],
  ["deleting a document", viaRoute("DELETE", "/documents/:path+"), 100, UNKNOWN],
  ["deleting a collection", viaRoute("DELETE", ""), 100, UNKNOWN],
  ["a backup", (env) => knowledgeSection.read({ env } as any, ""), 8, ""],
  ["a restore", (env) => knowledgeSection.write!({ env } as any, [DOCUMENT]), 100, UNKNOWN],
  ["finding a memory", (env) => findMemory(env, MEMORY.id), 8, ""],
  ["deleting a memory", (env) => deleteMemory(env, MEMORY), 8, UNKNOWN],
  ["opening a skill", (env) => askSkill(env, "a", "open", null), 8, ""],
  ["changing a skill", (env) => askSkill(env, "a", "change", { files: new Map() }), 8, UNKNOWN],
  ["deleting a skill", (env) => askSkill(env, "a", "delete", null), 8, UNKNOWN],
])("%s ends at its deadline, and says what is known", async ([, send, seconds, outcome]) => {
  const { env, asked } = await deploymentWith(() => new Promise(() => {}));
  const ended = vi.fn();
  send(env).catch(ended);
  await asked;
  await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
  expect(ended).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(ended.mock.lastCall?.[0]).toMatchObject({
    status: 503,
    code: "library_unavailable",
    message: `The library did not answer within ${seconds} seconds.${outcome} Try again shortly.`,
  });
});

test.for([
  [{ retryable: true, overloaded: true }, 503, "is overloaded"],
  [{ retryable: true }, 503, "was restarted, or could not be reached"],
  [{}, 500, "failed unexpectedly"],
] as const)("an error marked %j is a %i that names its cause", async ([marks, status, cause]) => {
  const { env } = await deploymentWith(() => Promise.reject(Object.assign(new Error(), marks)));
  await expect(viaRoute("PUT", "/documents/:path+")(env)).rejects.toMatchObject({
    status,
    message: expect.stringContaining(`The library ${cause}.${UNKNOWN}`),
  });
});
