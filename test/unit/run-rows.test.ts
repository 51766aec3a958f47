import { expect, test } from "vitest";
import { publishChat } from "../../lib/db/publish.ts";
import { unpackDetail } from "../../lib/db/run-detail.ts";
import { chatsAtWork, listRuns } from "../../lib/db/run-lists.ts";
import { findRun } from "../../lib/db/runs.ts";
import { totalsByModel, usageInRuns } from "../../lib/db/usage.ts";
import { type Run, RunQuery, type Span } from "../../schema/runs.ts";
import { monthOf } from "../../schema/usage.ts";
import { memoryD1 } from "../support/memory-d1.ts";
import { modelSpan, toolRun } from "../support/tool-run.ts";

async function holding(...runs: Run[]) {
  const { env } = memoryD1();
  await publishChat(env, { summary: null, runs, version: 1 });
  return env;
}

test("a run comes back from D1 as it went in", async () => {
  const run = toolRun(1000);
  run.timeline[1].error = 'Nul \u0000, half \ud83d, "quotes" and 漢字';
  expect(await findRun(await holding(run), run.id)).toEqual(run);
});

test("detail that 0.2 has packed stays readable", () => {
  const packed =
    "vdRfCoAgDAfgK206NE/jg08RYeD9IXqJnH9QszyA2/jt2zf+qN8fzfFH/f5qlWFQoAQTNyJGERL7GdU0hRLjNRGST9Hm8HHOd++2crmiS4RUJr6mKTtoEp+dsAlnAGv9YSGP1MH1Vsiu0a01AGtmSUIX46GLeuhGs1q68fqWUk/q/Z26Kl+7Ew==";
  const { mcp_connect, timeline } = unpackDetail(packed);
  expect(mcp_connect.map(({ slug }) => slug)).toEqual(["notes", "schedule", "s0"]);
  expect(timeline.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "preparation tools",
    "model compatible/mock",
    "tool s0__op_0",
    "preparation tools",
    "model compatible/mock",
  ]);
});

test("a run is found by a server that it used, and not by one that it only had", async () => {
  const env = await holding(toolRun(1000));
  const count = async (query: object) => (await listRuns(env, RunQuery.parse(query))).runs.length;
  expect(await count({ used_server: "wiki" })).toBe(1);
  expect(await count({ used_server: "jira" })).toBe(0);
  expect(await count({ server: "jira" })).toBe(1);
});

test("the tokens of a run that fell back go to each of its models, also while it runs", async () => {
  const timeline = [modelSpan("openai/down"), modelSpan("openai/m")];
  const env = await holding(
    toolRun(1000),
    toolRun(2000, { timeline }),
    toolRun(3000, { timeline }),
    toolRun(Date.now(), { timeline, status: "in_progress" }),
  );
  expect(await usageInRuns(env, "abc")).toMatchObject([
    { model: "openai/down", input_tokens: 300, cache_read_tokens: 0 },
    { model: "openai/m", input_tokens: 500, cache_read_tokens: 0 },
  ]);
  expect(await totalsByModel(env, { month: monthOf(Date.now()) })).toMatchObject([
    { model: "openai/down", input_tokens: 100, cache_read_tokens: 0 },
    { model: "openai/m", input_tokens: 100, cache_read_tokens: 0 },
  ]);
});

test("a list asks no chat about a run that waits for someone", async () => {
  const open = { status: "in_progress" } as const;
  const wait: Span = { kind: "wait", name: "approval", start_ms: 0, duration_ms: 0, ...open };
  const env = await holding(
    toolRun(1000, { ...open, chat_id: "busy" }),
    toolRun(2000, { ...open, chat_id: "waiting", timeline: [modelSpan("openai/m"), wait] }),
  );
  expect(await chatsAtWork(env, RunQuery.parse({}), 10)).toEqual(["busy"]);
});
