import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { numbered, startMcp, tool } from "../support/mcp.ts";

const world = useDunlin({ TOOL_SEARCH: "off" });

describe("names and schemas", () => {
  test("names that a provider would refuse are mapped, and each call reaches its own tool", async () => {
    const names = ["files read", "files.read", `${"x".repeat(60)}a`, `${"x".repeat(60)}b`];
    await world.admin.addServer(
      `1crm${"s".repeat(26)}`,
      (await startMcp({ tools: names, onCall: (name) => name })).url,
    );
    world.model.next(({ tools }) => ({
      calls: tools.filter((name) => name.startsWith("_1crm")).map((name) => ({ name })),
    }));
    expect((await world.admin.chat("call them all")).reply).toBe(`Results: ${names.join(" | ")}`);
  });

  test.each(["compatible/m", "openai/m", "anthropic/m"])(
    "%s gets a plain object where the root is a union",
    async (model) => {
      const inputSchema = {
        anyOf: [
          { properties: { id: { type: "string" } }, required: ["id"] },
          { properties: { tags: { type: "array" } } },
        ],
      };
      await world.admin.addServer(
        "union",
        (await startMcp({ tools: [tool("find", { inputSchema })] })).url,
      );
      expect((await world.admin.chat("hello", { model })).status).toBe("waiting");
      expect(JSON.stringify(world.model.last().body.tools.at(-1))).toContain(
        '{"properties":{"id":{"type":"string"},"tags":{"type":"array","items":{}}},"type":"object"}',
      );
    },
  );

  test("the Responses API is told that tools are not strict", async () => {
    await world.admin.chat("hello", { model: "openai/m" });
    expect(new Set(world.model.last().body.tools.map(({ strict }) => strict))).toEqual(
      new Set([false]),
    );
  });

  test.each(["openai/m", "compatible/m"])(
    "140 tools on %s, which takes 128, are a visible cut",
    async (model) => {
      const { url } = await startMcp({ tools: numbered(70) });
      await world.admin.addServer("one", url);
      await world.admin.addServer("two", url);
      const error =
        "Invalid 'tools': array too long. Expected an array with maximum length 128, but got an array with length 144 instead.";
      world.model.rule = ({ tools }) => (tools.length > 128 ? { status: 400, error } : undefined);
      const chat = await world.admin.chat("hello", { model });
      expect(chat.reply).toBe("You said: hello");
      expect(world.model.last().tools).toHaveLength(128);
      const { withheld_tools } = (await world.admin.run(chat.run_id)).summary;
      expect(withheld_tools.at(-1)).toMatchObject({ name: "two__t069", reason: "too_many_tools" });
      expect(
        withheld_tools.length +
          world.model.offered("one").length +
          world.model.offered("two").length,
      ).toBe(140);
    },
  );

  test.each([
    ["by name", () => "Invalid schema for function 'odd__bad': 'x' is not valid."],
    [
      "by Anthropic's index",
      (index) => `tools.${index}.custom.input_schema: JSON schema is invalid.`,
    ],
    [
      "by Gemini's index",
      (index) => [
        {
          error: {
            message: `Unknown name "const" at 'tools[0].function_declarations[${index}].parameters'`,
          },
        },
      ],
    ],
  ])(
    "a tool that the provider refuses %s is set aside, recorded and remembered",
    async (_, refusal) => {
      await world.admin.addServer("odd", (await startMcp({ tools: ["bad", "good"] })).url);
      world.model.rule = ({ tools }) =>
        tools.includes("odd__bad")
          ? { status: 400, error: refusal(tools.indexOf("odd__bad")) }
          : undefined;
      const chat = await world.admin.chat("hello");
      expect(world.model.offered("odd")).toEqual(["odd__good"]);
      expect((await world.admin.run(chat.run_id)).summary.withheld_tools).toMatchObject([
        { name: "odd__bad", reason: "refused_by_provider" },
      ]);
      await world.admin.say(chat.id, "again");
      expect(world.model.requests).toHaveLength(3);
    },
  );

  test("a refusal that names no tool is got round by leaving tools out", async () => {
    await world.admin.addServer("odd", (await startMcp({ tools: ["bad"] })).url);
    world.model.rule = ({ tools }) =>
      tools.includes("odd__bad")
        ? { status: 400, error: "JSON schema conversion failed" }
        : undefined;
    expect((await world.admin.chat("hello")).reply).toBe("You said: hello");
  });
});

test("a server with many refused tools fails no turn, and its sound tool comes back", async () => {
  await world.admin.addServer("odd", (await startMcp({ tools: [...numbered(20), "sound"] })).url);
  world.model.rule = ({ tools }) => {
    const index = tools.findIndex((name) => name.startsWith("odd__t"));
    return index < 0
      ? undefined
      : { status: 400, error: `tools.${index}.custom.input_schema.properties: bad key` };
  };
  const { id } = await world.admin.start();
  for (let turn = 0; turn < 6; turn++)
    expect((await world.admin.say(id, "hello")).status).toBe("waiting");
  expect(world.model.offered("odd")).toEqual(["odd__sound"]);
});
