// What `read_skill` gives the model, for workspaces and stored skills alike.

import { SKILL_FILE } from "../../schema/skills.ts";
import type { ToolResult } from "../../schema/tools.ts";
import { decodeFile } from "../documents/decode.ts";
import { sniffMediaType } from "../documents/media.ts";
import { invalid } from "../runtime/refusal.ts";
import { toBase64 } from "../text/base64.ts";
import { answered } from "../tools/results.ts";

/** The files that are not text and that a model may be able to look at. */
const MEDIA_TYPES = new Map([
  ["gif", "image/gif"],
  ["jpeg", "image/jpeg"],
  ["jpg", "image/jpeg"],
  ["pdf", "application/pdf"],
  ["png", "image/png"],
  ["webp", "image/webp"],
]);

/** The text of a SKILL.md, however it was saved. */
export function decodeSkill(bytes: Uint8Array): string {
  const decoded = decodeFile(bytes);
  if ("problem" in decoded) throw invalid(SKILL_FILE, decoded.problem);
  return decoded.text;
}

export function splitSkill(text: string): { frontmatter: string; body: string } {
  const [whole, frontmatter] = /^---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|$)/s.exec(text) ?? [];
  if (!whole) throw invalid(SKILL_FILE, "must begin with YAML between two lines of ---");
  return { frontmatter: frontmatter ?? "", body: text.slice(whole.length).trim() };
}

/** The body of a SKILL.md, and the paths of the other files. `place` says where those are. */
export function instructionsResult(text: string, paths: string[], place: string): ToolResult {
  const { body } = splitSkill(text);
  if (paths.length === 0) return answered(body);
  const heading = `The skill's files are ${place}. Give read_skill one of these paths to read it:`;
  return answered([body, "", heading, ...paths.map((path) => `- ${path}`)].join("\n"));
}

/** It throws where a model could make nothing of the file. */
export function fileResult(path: string, bytes: Uint8Array): ToolResult {
  const label = MEDIA_TYPES.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "");
  if (label) {
    const data = toBase64(bytes);
    return { ...answered(""), attachments: [{ media_type: sniffMediaType(data) ?? label, data }] };
  }
  const decoded = decodeFile(bytes);
  if ("problem" in decoded) throw new Error("The file is neither text, an image nor a PDF");
  return answered(decoded.text);
}
