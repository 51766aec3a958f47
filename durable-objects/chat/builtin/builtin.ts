import type * as z from "zod";
import type { Tool, ToolResult } from "../../../schema/tools.ts";
import type { Turn } from "../turn/turn.ts";

/** A tool that Dunlin answers itself. */
export interface Builtin<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** A read-only tool is run again after a restart. */
  read_only: boolean;
  /** `others` are the step's tools from every other source. */
  applies(turn: Turn, others: readonly Tool[]): boolean;
  run(turn: Turn, input: Input): ToolResult | Promise<ToolResult>;
}
