import { expect, test } from "vitest";
import { nonEmpty } from "../support/lists.ts";

test.for([[""], [" \n"], ["[]"], ["[[],{}]"], ["null"], [[]], [new Set()], [undefined], [null]])(
  "a check that %j lacks something is refused",
  ([value]) => {
    expect(() => expect(value).not.toContain("secret")).toThrow("cannot fail");
    expect(() => expect(value).not.toContainEqual("secret")).toThrow("cannot fail");
    expect(() => expect(value).not.toMatch(/secret/)).toThrow("cannot fail");
  },
);

test("other checks of text and lists pass and fail as they did", () => {
  expect("a log").not.toContain("secret");
  expect("").toMatch(/^$/);
  expect(() => expect(["secret"]).not.toContain("secret")).toThrow("to not include");
});

test("a poll for an absence waits until there is something to look through", async () => {
  const answers = [[], ["other"]];
  await expect.poll(() => answers.shift()).not.toContain("secret");
  expect(answers).toEqual([]);
});

test("a check of each item is refused where there is none", () => {
  expect(() => nonEmpty([])).toThrow("cannot fail");
  expect(nonEmpty([1])).toEqual([1]);
});

test.fails("a test that asserts nothing fails", () => {});
