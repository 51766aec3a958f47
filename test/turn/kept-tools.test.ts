import { expect, test } from "vitest";
import { keepTools, keptTools } from "../../durable-objects/chat/tools/kept-tools.ts";
import { nameTools } from "../../lib/tools/precedence.ts";
import { openDesk } from "./desk.ts";

const definitions = Array.from({ length: 100 }, (_, n) => ({
  name: `find_${n}`,
  description: "Finds the records of a café 🐦",
  input_schema: { type: "object" },
  read_only: true,
  idempotent: false,
}));
const remote = {
  version: "1",
  tools: nameTools("admin", "crm", definitions),
  withheld: [],
  places: [],
};
const kept = { request: "[]", remote };

test("a chat's last tools come back whole from a tenth of the room", async () => {
  const { documents } = (await openDesk()).chat;
  keepTools(documents, kept);
  expect(keptTools(documents)).toEqual(kept);
  expect(JSON.stringify(documents.get("tools")).length).toBeLessThan(
    JSON.stringify(kept).length / 10,
  );
});

test("the tools that 0.1.0 kept are read", async () => {
  const { documents } = (await openDesk()).chat;
  documents.put("tools", kept);
  expect(keptTools(documents)).toEqual(kept);
});
