// Prints what an apply changes, as lines of YAML that come and go.

import { diff, styleText } from "node:util";
import type { JsonObject } from "../../schema/common.ts";
import type { ConfigChange, Diff } from "../../schema/config.ts";
import { plain } from "../terminal.ts";
import { toYaml } from "./write.ts";

/** How many lines that stay are shown around one that changes. */
const CONTEXT = 2;
/** Comparing two texts takes memory by the square of their lines. Longer ones are shown whole. */
const MAX_COMPARED_LINES = 4000;

const SIGNS = { create: "+", update: "~", delete: "-" } as const;
const COLOURS = { "+": "green", "~": "yellow", "-": "red" } as const;

type Line = [sign: "+" | "-" | " ", text: string];

function paint(sign: Line[0] | "~", text: string): string {
  const line = plain(`${sign} ${text}`).trimEnd();
  return sign === " " ? line : styleText(COLOURS[sign], line, { stream: process.stdout });
}

function linesOf(entry: JsonObject, field: string): string[] {
  return field in entry
    ? toYaml({ [field]: entry[field] })
        .trimEnd()
        .split("\n")
    : [];
}

function compare(before: string[], after: string[]): Line[] {
  if (before.length + after.length > MAX_COMPARED_LINES)
    return [...before.map((text): Line => ["-", text]), ...after.map((text): Line => ["+", text])];
  return diff(before, after).map(([side, text]) => [side === 0 ? " " : side > 0 ? "-" : "+", text]);
}

/** The first line, which has the field's name, always stays. */
function nearChanges(lines: Line[]): Line[] {
  const isShown = (at: number): boolean =>
    at === 0 ||
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(([sign]) => sign !== " ");
  return lines.flatMap((line, at): Line[] => {
    if (isShown(at)) return [line];
    return isShown(at - 1) ? [[" ", "  ..."]] : [];
  });
}

function describeDiff({ before, after, secrets }: Diff): string[] {
  const fields = Object.keys({ ...after, ...before });
  const lines = fields.flatMap((field) =>
    nearChanges(compare(linesOf(before, field), linesOf(after, field))),
  );
  return [
    ...lines.map(([sign, text]) => paint(sign, text)),
    ...secrets.map((name) => paint("~", `${name} gets a new value`)),
  ];
}

export function describeChanges(changes: ConfigChange[]): string[] {
  return changes.flatMap((change) => [
    paint(SIGNS[change.action], `${change.action} ${change.kind} ${change.name}`),
    ...(change.diff ? describeDiff(change.diff) : []).map((line) => `    ${line}`.trimEnd()),
  ]);
}

export function countChanges(changes: ConfigChange[], dryRun: boolean): string {
  if (changes.length === 0) return "No changes.";
  const counts = Array.from(
    Map.groupBy(changes, ({ action }) => action),
    ([action, { length }]) => (dryRun ? `${length} to ${action}` : `${length} ${action}d`),
  );
  return `${counts.join(", ")}.${dryRun ? " This was a dry run, so nothing was changed." : ""}`;
}
