import { expect, test, vi } from "vitest";
import { convertedOnce, requestJson } from "../../durable-objects/chat/models/request-json.ts";

const tool = (name: string, description = "") => ({
  name,
  description,
  input_schema: { type: "object" },
  read_only: true,
  idempotent: true,
});

test("a request is the same JSON whether or not its tools have been sent before", () => {
  const convert = vi.fn(({ name, input_schema }) => ({ name, parameters: input_schema }));
  const toTool = convertedOnce(convert);
  const tools = [tool("a"), tool("b")];
  for (const chosen of [tools, tools.toReversed(), []]) {
    const request = { model: "m", messages: ["Hi"], tools: [...chosen.map(toTool), { name: "c" }] };
    expect(requestJson(request)).toBe(JSON.stringify(request));
  }
  expect(convert).toHaveBeenCalledTimes(2);
  expect(requestJson({ model: "m", tools: undefined })).toBe('{"model":"m"}');
});

test("half of a surrogate pair reaches no provider, in a tool or beside the tools", () => {
  const toTool = convertedOnce(({ description }) => ({ description }));
  const json = requestJson({ model: "m\ud83d", tools: [toTool(tool("a", "cut \ud83d"))] });
  expect(JSON.parse(json)).toEqual({ model: "m\ufffd", tools: [{ description: "cut \ufffd" }] });
});
