import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import type * as z from "zod";
import { linkTo, publicUrl } from "../../lib/http/links.ts";
import type { CallerContext } from "../../lib/http/route.ts";

export interface McpTool<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
> {
  name: string;
  title: string;
  description: string;
  input: Input;
  /** Whatever `run` returns beyond this is left out. */
  output: Output;
  annotations: Required<Omit<ToolAnnotations, "title">>;
  /** It gives a `Reply`, so what its turn stops for can be put to the client's person. */
  awaitsTurn?: true;
  run(context: CallerContext, input: z.output<Input>): Promise<z.input<Output>>;
}

export const READS = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

/** Declares a tool, with `run` typed from its schemas. */
export function tool<Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: McpTool<Input, Output>,
): McpTool {
  return definition;
}

export function dashboardLink(
  { settings, request }: CallerContext,
  view: Parameters<typeof linkTo>[1],
  id: string,
): string {
  return linkTo(publicUrl(settings, request), view, id);
}
