// The tools that Dunlin answers itself. Features bring most of them.

import * as z from "zod";
import { nameTools } from "../../../lib/tools/precedence.ts";
import { failed } from "../../../lib/tools/results.ts";
import { portableSchema } from "../../../lib/tools/schemas.ts";
import type { CallStage } from "../../../schema/chat-state.ts";
import type { Approval } from "../../../schema/servers.ts";
import type { Tool, ToolResult } from "../../../schema/tools.ts";
import type { TraceContext } from "../../../schema/traces.ts";
import type { Callee, Listing, ToolSource } from "../turn/parts.ts";
import type { Toolbox } from "../turn/toolbox.ts";
import type { Turn } from "../turn/turn.ts";

type Others = Parameters<NonNullable<Listing["toolsBeside"]>>[0];

export interface BuiltinTool<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** A tool that is read-only or idempotent is run again after a restart. */
  read_only: boolean;
  idempotent?: boolean;
  is_follow_up?: Tool["is_follow_up"];
  approval?: Approval;
  /** Its writes need approval in a chat whose messages a stranger can write, such as a hook's. */
  guarded?: boolean;
  /** It gives way to any other tool of its name. A tool that came after 0.1.0 must. */
  yields?: boolean;
  /** Whether it is offered in a step. Without this it always is. */
  applies?(turn: Turn, others: Others): boolean;
  /** What is added to the description at each step. */
  details?(others: Others, turn: Turn): string;
  /** What is added to the system prompt while the model has this tool. */
  notice?(): string;
  /** In place of `run`, for a tool whose calls a server answers. */
  route?(input: Input): Promise<Callee | ToolResult>;
  /** In place of a result, it may give the stage in which its call is to wait for someone. */
  run?(
    input: Input,
    context: { turn: Turn; toolbox: Toolbox; callId: string; trace?: TraceContext },
  ): ToolResult | CallStage | Promise<ToolResult | CallStage>;
}

/** A schema is converted once in an isolate, not at every step. */
const definitions = new Map<string, Tool[]>();

function define(builtin: BuiltinTool): Tool[] {
  const { name, description, input, read_only, idempotent = false, is_follow_up } = builtin;
  const known = definitions.get(name);
  if (known) return known;
  const input_schema = portableSchema(z.toJSONSchema(input, { io: "input" }));
  const tools = nameTools("builtin", null, [
    { name, description, input_schema, read_only, idempotent, is_follow_up },
  ]);
  definitions.set(name, tools);
  return tools;
}

export function builtinSource(turn: Turn, builtins: readonly BuiltinTool[]): ToolSource {
  const toolsBeside = (others: Others): Tool[] =>
    builtins.flatMap((builtin) => {
      if (builtin.applies?.(turn, others) === false) return [];
      if (builtin.yields && others.listed.some(({ name }) => name === builtin.name)) return [];
      const details = builtin.details?.(others, turn);
      return define(builtin).map((tool) =>
        details ? { ...tool, description: `${tool.description}\n${details}` } : tool,
      );
    });

  const notices = (offered: readonly Tool[]): string[] =>
    offered
      .filter(({ source }) => source === "builtin")
      .flatMap((tool) => builtins.find(({ name }) => name === tool.name)?.notice?.() ?? []);

  return {
    serves: ["builtin"],
    list: async () => ({ tools: [], toolsBeside, notices }),
    async route({ id: callId, input }, tool, toolbox) {
      const builtin = builtins.find(({ name }) => name === tool.name);
      if (!builtin) throw new Error(`The built-in tool ${tool.name} was listed, and is not known`);
      const parsed = builtin.input.safeParse(input);
      if (parsed.success && builtin.route) return builtin.route(parsed.data);
      return {
        identity: "builtin",
        approval:
          builtin.approval ??
          (builtin.guarded && turn.chat.config.approve_writes ? "writes" : "never"),
        approvers: null,
        async call({ trace }) {
          if (!parsed.success)
            return { result: failed(`The call was not run.\n${z.prettifyError(parsed.error)}`) };
          const outcome = await builtin.run?.(parsed.data, { turn, toolbox, callId, trace });
          if (!outcome) throw new Error(`The built-in tool ${tool.name} has nothing to run`);
          return "stage" in outcome ? outcome : { result: outcome };
        },
      };
    },
  };
}
