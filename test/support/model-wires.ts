// The three wire formats, as the mock model reads and writes them.

export interface ModelCall {
  id?: string;
  name: string;
  input?: unknown;
}

export interface WireRequest {
  system: string;
  tools: string[];
  lastUser: string;
  /** The results that the request ends with. */
  lastResults: string[];
  /** What a real provider would refuse the request for. */
  problem?: string;
}

type Item =
  | { user: string }
  | { call: string; input: unknown }
  | { result: string; text: string }
  | { said: string };

const NAME = /^[A-Za-z_][\w-]{0,63}$/;

function textOf(content: any): string {
  return typeof content === "string"
    ? content
    : (content ?? []).map((part) => part.text ?? "").join("");
}

function historyProblem(items: Item[]) {
  if (!items[0] || !("user" in items[0])) return "the first message is not the user's";
  if ("said" in items.at(-1)!) return "the last message is the model's";
  const seen = new Set<string>();
  const open = new Set<string>();
  for (const item of items) {
    if ("call" in item) {
      if (!item.call || seen.has(item.call)) return `the id ${item.call} is empty or repeated`;
      if (typeof item.input !== "object" || Array.isArray(item.input))
        return "an input is not an object";
      seen.add(item.call);
      open.add(item.call);
    } else if ("result" in item) {
      if (!open.delete(item.result)) return `the result ${item.result} answers nothing`;
    } else if (open.size > 0) break;
    else if (!("user" in item ? item.user : item.said).trim()) return "a message is empty";
  }
  return open.size > 0 ? `${[...open].join()} has no result` : undefined;
}

function describe(system: string, tools: [string, any][], items: Item[]): WireRequest {
  const names = tools.map(([name]) => name);
  const bad = tools.find(([name, schema], index) => {
    const combined = schema.anyOf || schema.oneOf || schema.allOf;
    return (
      !NAME.test(name) ||
      names.indexOf(name) < index ||
      schema.type !== "object" ||
      !schema.properties ||
      combined
    );
  });
  // Chat Completions carries a result's files in a user message behind it.
  const spoken = items.filter(
    (item) => !("user" in item && item.user.startsWith("The files from")),
  );
  const results = spoken.slice(spoken.findLastIndex((item) => !("result" in item)) + 1) as {
    text: string;
  }[];
  return {
    system,
    tools: names,
    lastUser: spoken.findLast((item) => "user" in item)?.user ?? "",
    lastResults: results.map(({ text }) => text),
    problem: bad ? `bad definition ${bad[0]}` : historyProblem(items),
  };
}

const completions = {
  read({ messages, tools = [] }) {
    const items = messages.flatMap(
      ({ role, content, tool_calls = [], tool_call_id }: any): Item[] => {
        if (role === "system") return [];
        if (role === "user") return [{ user: textOf(content) }];
        if (role === "tool") return [{ result: tool_call_id, text: content }];
        const calls = tool_calls.map((call) => ({
          call: call.id,
          input: JSON.parse(call.function.arguments),
        }));
        return calls.length > 0 ? calls : [{ said: content ?? "" }];
      },
    );
    const system = messages.find(({ role }) => role === "system")?.content ?? "";
    return describe(
      system,
      tools.map(({ function: tool }: any) => [tool.name, tool.parameters]),
      items,
    );
  },
  start: () => [],
  text: (content: string) => [{ choices: [{ delta: { content } }] }],
  end: (_text: string, calls: ModelCall[], usage?: object) => [
    ...calls.map(({ id, name, input }, index) => ({
      choices: [{ delta: { tool_calls: [{ index, id, function: { name, arguments: input } }] } }],
    })),
    { choices: [{ delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }] },
    { choices: [], usage: usage ?? { prompt_tokens: 10, completion_tokens: 5 } },
  ],
};

const responses = {
  read({ instructions, input, tools = [] }) {
    const items = input.flatMap((item): Item[] => {
      if (item.type === "function_call")
        return [{ call: item.call_id, input: JSON.parse(item.arguments) }];
      if (item.type === "function_call_output")
        return [{ result: item.call_id, text: textOf(item.output) }];
      if (item.type === "reasoning") return [];
      return [
        item.role === "user" ? { user: textOf(item.content) } : { said: textOf(item.content) },
      ];
    });
    return describe(
      instructions,
      tools.map((tool: any) => [tool.name, tool.parameters]),
      items,
    );
  },
  start: () => [{ type: "response.created" }],
  text: (delta: string) => [{ type: "response.output_text.delta", delta }],
  end(text: string, calls: ModelCall[]) {
    const output = [
      { type: "message", content: [{ type: "output_text", text }] },
      ...calls.map(({ id, name, input }) => ({
        type: "function_call",
        call_id: id,
        name,
        arguments: input,
      })),
    ];
    return [
      {
        type: "response.completed",
        response: { output, usage: { input_tokens: 10, output_tokens: 5 } },
      },
    ];
  },
};

const messages = {
  read({ system, messages: history, tools = [] }) {
    const items = history.flatMap(({ role, content }) =>
      content.flatMap((block): Item[] => {
        if (block.type === "tool_use")
          return [{ call: /^[\w-]+$/.test(block.id) ? block.id : "", input: block.input }];
        if (block.type === "tool_result")
          return [{ result: block.tool_use_id, text: textOf(block.content) }];
        if (block.type !== "text") return [];
        return [role === "user" ? { user: block.text } : { said: block.text }];
      }),
    );
    return describe(
      textOf(system),
      tools.map((tool: any) => [tool.name, tool.input_schema]),
      items,
    );
  },
  start: () => [
    {
      type: "message_start",
      message: {
        usage: { input_tokens: 3, cache_read_input_tokens: 5, cache_creation_input_tokens: 2 },
      },
    },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  ],
  text: (text: string) => [
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text } },
  ],
  end: (_text: string, calls: ModelCall[]) => [
    ...calls.flatMap(({ id, name, input }, index) => [
      {
        type: "content_block_start",
        index: index + 1,
        content_block: { type: "tool_use", id, name, input: {} },
      },
      {
        type: "content_block_delta",
        index: index + 1,
        delta: { type: "input_json_delta", partial_json: input },
      },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" },
      usage: { output_tokens: 5 },
    },
    { type: "message_stop" },
  ],
};

/** By the last segment of the request's path. */
export const WIRES = { completions, responses, messages };
