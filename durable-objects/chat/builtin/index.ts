import * as z from "zod";
import { nameTools } from "../../../lib/tools/precedence.ts";
import { portableSchema } from "../../../lib/tools/schemas.ts";
import type { Tool } from "../../../schema/tools.ts";
import type { Callee } from "../tools/callee.ts";
import { failed } from "../turn/results.ts";
import type { Turn } from "../turn/turn.ts";
import { spawnAgent, waitAgent } from "./agents.ts";
import type { Builtin } from "./builtin.ts";
import { findTools } from "./find-tools.ts";
import { proposePlan } from "./propose-plan.ts";
import { readResult } from "./read-result.ts";
import { readSkill } from "./read-skill.ts";
import { reportTask } from "./report-task.ts";

const BUILTINS: Builtin[] = [
  readResult,
  findTools,
  readSkill,
  reportTask,
  proposePlan,
  spawnAgent,
  waitAgent,
];

const definitions = new Map<Builtin, Tool[]>();

function define(builtin: Builtin): Tool[] {
  const known = definitions.get(builtin);
  if (known) return known;
  const { name, description, read_only, idempotent = false } = builtin;
  const input_schema = portableSchema(z.toJSONSchema(builtin.input, { io: "input" }));
  const tools = nameTools("builtin", null, [
    { name, description, input_schema, read_only, idempotent },
  ]);
  definitions.set(builtin, tools);
  return tools;
}

export function builtinTools(turn: Turn, others: readonly Tool[]): Tool[] {
  return BUILTINS.filter((builtin) => builtin.applies(turn, others)).flatMap((builtin) => {
    const details = builtin.details?.(turn);
    return define(builtin).map((tool) =>
      details ? { ...tool, description: `${tool.description}\n${details}` } : tool,
    );
  });
}

export function builtinCallee(turn: Turn, tool: Tool, callId: string): Callee | null {
  const builtin = BUILTINS.find(({ name }) => name === tool.name);
  if (!builtin) return null;
  return {
    identity: "builtin",
    approval: builtin.approval ?? "never",
    approvers: null,
    async call({ input }) {
      const parsed = builtin.input.safeParse(input);
      if (!parsed.success)
        return { result: failed(`The call was not run.\n${z.prettifyError(parsed.error)}`) };
      const outcome = await builtin.run(turn, parsed.data, callId);
      return "stage" in outcome ? outcome : { result: outcome };
    },
  };
}
