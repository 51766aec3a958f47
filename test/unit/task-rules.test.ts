import { describe, expect, test } from "vitest";
import { afterActivity, afterReport, type Status } from "../../lib/tools/task-status.ts";
import { TaskReport } from "../../schema/tasks.ts";

const link = "https://example.com/pull/1";
const was = (state: Status["state"]): Status => ({ state, summary: "Fixing", link });

describe("activity", () => {
  test("stable turns working into idle", () => {
    expect(afterActivity(was("working"), "stable")).toEqual(was("idle"));
  });

  test.for(["idle", "complete", "failure"] as const)("stable leaves %s alone", (state) => {
    expect(afterActivity(was(state), "stable")).toBeNull();
  });

  test("stable says nothing about a task that has not begun", () => {
    expect(afterActivity(null, "stable")).toBeNull();
  });

  test.for(["idle", "complete", "failure"] as const)(
    "a new message turns %s into working",
    (state) => {
      expect(afterActivity(was(state), "prompted")).toEqual(was("working"));
    },
  );

  test.for(["working", "idle", "complete", "failure"] as const)(
    "running is ignored after %s",
    (state) => {
      expect(afterActivity(was(state), "running")).toBeNull();
    },
  );

  test("running means working while nothing has been reported", () => {
    expect(afterActivity(null, "running")).toEqual({ state: "working", summary: "", link: null });
  });
});

describe("a report", () => {
  test.for(["", " \n"])(
    "with the blank summary %j inherits the summary and the link",
    (summary) => {
      expect(afterReport(was("working"), { state: "complete", summary })).toEqual(was("complete"));
    },
  );

  test("with a blank summary keeps a link of its own", () => {
    const other = "https://example.com/pull/2";
    expect(afterReport(was("working"), { state: "working", summary: "", link: other })).toEqual({
      ...was("working"),
      link: other,
    });
  });

  test("with a summary inherits no link, even if the summary is the same", () => {
    expect(afterReport(was("working"), { state: "working", summary: "Fixing" })).toEqual({
      ...was("working"),
      link: null,
    });
  });

  test("is dropped if it equals the last, before or after inheriting", () => {
    expect(afterReport(was("working"), was("working"))).toBeNull();
    expect(afterReport(was("working"), { state: "working", summary: "" })).toBeNull();
  });

  test.for(["a", "é", "🐦"])("may have 160 of the character %s, and no more", (character) => {
    const parse = (count: number) =>
      TaskReport.safeParse({ state: "idle", summary: character.repeat(count) });
    expect(parse(160).success).toBe(true);
    expect(parse(161).error?.issues[0].message).toBe("is past the limit of 160 characters");
  });
});
