import * as z from "zod";
import { nameTools } from "../../../lib/tools/precedence.ts";
import { portableSchema } from "../../../lib/tools/schemas.ts";
import type { Tool } from "../../../schema/tools.ts";
import type { Callee } from "../tools/callee.ts";
import { failed } from "../turn/results.ts";
import type { Turn } from "../turn/turn.ts";
import type { Builtin } from "./builtin.ts";
import { readResult } from "./read-result.ts";
import { readSkill } from "./read-skill.ts";
import { reportTask } from "./report-task.ts";

const BUILTINS: Builtin[] = [readResult, readSkill, reportTask];

const definitions = new Map<Builtin, Tool[]>();

function define(builtin: Builtin): Tool[] {
  const known = definitions.get(builtin);
  if (known) return known;
  const { name, description, read_only } = builtin;
  const input_schema = portableSchema(z.toJSONSchema(builtin.input, { io: "input" }));
  const tools = nameTools("builtin", null, [
    { name, description, input_schema, read_only, idempotent: false },
  ]);
  definitions.set(builtin, tools);
  return tools;
}

export function builtinTools(turn: Turn, others: readonly Tool[]): Tool[] {
  return BUILTINS.filter((builtin) => builtin.applies(turn, others)).flatMap(define);
}

export function builtinCallee(turn: Turn): Callee {
  return {
    identity: "builtin",
    approval: "never",
    approvers: null,
    async call({ tool, input }) {
      const builtin = BUILTINS.find(({ name }) => name === tool.name);
      if (!builtin) return { result: failed(`There is no built-in tool named ${tool.name}.`) };
      const parsed = builtin.input.safeParse(input);
      if (!parsed.success)
        return { result: failed(`The call was not run.\n${z.prettifyError(parsed.error)}`) };
      return { result: await builtin.run(turn, parsed.data) };
    },
  };
}
