import type * as z from "zod";
import type { CallStage } from "../../../schema/chat-state.ts";
import type { Approval } from "../../../schema/servers.ts";
import type { Tool, ToolResult } from "../../../schema/tools.ts";
import type { Turn } from "../turn/turn.ts";

/** A tool that Dunlin answers itself. */
export interface Builtin<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** A read-only tool is run again after a restart. */
  read_only: boolean;
  idempotent?: boolean;
  approval?: Approval;
  /** What is added to the description at each step. */
  details?(turn: Turn): string;
  /** `others` are the step's tools from every other source. */
  applies(turn: Turn, others: readonly Tool[]): boolean;
  /** In place of a result, it may give the stage in which its call is to wait for someone. */
  run(
    turn: Turn,
    input: Input,
    callId: string,
  ): ToolResult | CallStage | Promise<ToolResult | CallStage>;
}
