import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { commandEnv } from "../support/process.ts";
import { startMcpCommand, statusesOf } from "../tasks/support.ts";

const world = useDunlin();

test("report_task says why a report under someone else's workspace is refused, until it is shared", async () => {
  const ann = await world.admin.member("ann");
  await ann.post("/api/workspaces/desk/tasks/own", { state: "working" });
  const bob = await world.admin.member("bob");
  const agent = await startMcpCommand(["--task", "fix", "--workspace", "desk"], commandEnv(bob));
  const refused = { isError: true, content: [{ text: expect.stringContaining("another owner") }] };
  expect(await agent.report("working", "Halfway")).toMatchObject(refused);
  expect(await agent.report("working", "Halfway")).toMatchObject(refused);

  await ann.ok("PATCH", "/api/workspaces/desk", { actors: ["key:bob"] });
  expect((await agent.report("working", "Halfway")).content[0].text).toBe("Reported.");
  expect(await statusesOf(ann, "desk", "fix")).toEqual([["working", "Halfway", null]]);
});
