import { expect, test } from "vitest";
import { readCommand, serverOfCommand, writeCommand } from "../../schema/prompt-commands.ts";

const prompt = (name: string, ...names: string[]) => ({
  server: "shop",
  name,
  arguments: names.map((each) => ({ name: each })),
});
const PROMPTS = [prompt("complain", "order", "reason"), prompt("complain again"), prompt("hi")];

test.each([
  ["/shop:complain", {}],
  ["/shop:complain 7", { order: "7" }],
  ["/shop:complain reason=It came  late order=7", { order: "7", reason: "It came  late" }],
  ["/shop:complain late order=7", { order: "7", reason: "late" }],
  ["/shop:complain reason=x=1 and y=2", { reason: "x=1 and y=2" }],
  ["/shop:complain order=7 reason=\n\nline\n order=8", { order: "7", reason: "line\n order=8" }],
  ["/shop:complain https://a.example/?b=c", { order: "https://a.example/?b=c" }],
  ["/shop:complain ordr=7", { ordr: "7" }],
  ["/shop:complain again", {}],
  ["/shop:hi there", { there: "there" }],
])("%j gives the arguments %j", (text, given) => {
  expect(readCommand(text, PROMPTS)?.given).toEqual(given);
});

test.each(["/shop:complaint", "/etc/hosts", "/complain", " /shop:hi", "/shop: hi"])(
  "%j is no command",
  (text) => expect(readCommand(text, PROMPTS)).toBeNull(),
);

test("a server of any name has a command that can be typed", () => {
  const odd = { ...prompt("hi"), server: "@acme/Büro v1.2" };
  const text = writeCommand({ ...odd, arguments: {} });
  expect([text, serverOfCommand(text)]).toEqual(["/@acme-Büro-v1.2:hi", "@acme-Büro-v1.2"]);
  expect(readCommand(text, [odd])?.prompt).toBe(odd);
  expect(serverOfCommand("/src/main.ts:12 fails")).toBeUndefined();
});

test("a command that is written reads back the same", () => {
  const given = { reason: "Two\nlines", order: "7" };
  const text = writeCommand({ server: "shop", name: "complain", arguments: given });
  expect(readCommand(text, PROMPTS)?.given).toEqual(given);
});
