import { nestsDeeperThan, parseJson, preview } from "../../lib/text/text.ts";
import { byteLength } from "../../schema/common.ts";
import { formatBytes, MAX_JSON_DEPTH } from "../../schema/limits.ts";
import {
  FromHost,
  MAX_FRAME_BYTES,
  MAX_WORKSPACE_TOOL_BYTES,
  type Report,
} from "../../schema/workspace-host.ts";

/** A tool's schema may be as deep as any JSON, and lies some levels down in a report. */
const MAX_FRAME_DEPTH = 2 * MAX_JSON_DEPTH;

function toolBytes({ servers }: Report): number {
  const listed = servers.filter(({ tools }) => tools.length > 0);
  return listed.reduce((sum, { tools }) => sum + byteLength(JSON.stringify(tools)), 0);
}

/** A host runs on somebody's own machine, so what it sends is checked like any other input. */
export function readFrame(data: string | ArrayBuffer): FromHost | { problem: string } {
  if (typeof data !== "string") return { problem: "it is not text" };
  if (byteLength(data) > MAX_FRAME_BYTES)
    return { problem: `it is larger than ${formatBytes(MAX_FRAME_BYTES)}` };
  const value = parseJson(data);
  if (value === undefined) return { problem: "it is not JSON" };
  if (nestsDeeperThan(value, MAX_FRAME_DEPTH)) return { problem: "it nests too deep" };
  const { data: frame, error } = FromHost.safeParse(value);
  if (!frame)
    return { problem: `${preview(error?.issues[0]?.path.join(".") ?? "", 40)} is not valid` };
  if (frame.type === "report" && toolBytes(frame.report) > MAX_WORKSPACE_TOOL_BYTES)
    return { problem: `its tools take more than ${formatBytes(MAX_WORKSPACE_TOOL_BYTES)}` };
  return frame;
}
