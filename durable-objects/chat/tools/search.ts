import { byteLength } from "../../../schema/common.ts";
import type { Tool } from "../../../schema/tools.ts";
import type { Turn } from "../turn/turn.ts";
import { BYTES_PER_TOKEN, toolSize } from "../turn/window.ts";

/** The share of the window that definitions may take before they are deferred, and found tools after. */
const TOOL_SHARE = 0.1;
const MAX_ACTIVE_TOOLS = 64;
/** The catalogue takes this share of what it stands in for, within these bounds. */
const CATALOGUE = { share: 1 / 50, minBytes: 600, maxBytes: 8000 };

function isDeferrable({ source }: Tool): boolean {
  return source === "admin" || source === "workspace";
}

function totalSize(tools: readonly Tool[]): number {
  return tools.reduce((sum, tool) => sum + toolSize(tool), 0);
}

function limitsOf({ model, lessons }: Turn): { bytes: number; count: number } {
  return {
    bytes: (lessons.window ?? model.window) * BYTES_PER_TOKEN * TOOL_SHARE,
    count: lessons.max_tools ?? model.maxTools,
  };
}

/** The tools that go behind `find_tools`: all that may, or none. */
export function deferredTools(turn: Turn, tools: readonly Tool[]): Tool[] {
  const setting = turn.chat.settings.TOOL_SEARCH;
  if (setting === "off") return [];
  const deferrable = tools.filter(isDeferrable);
  if (setting === "on") return deferrable;
  const limits = limitsOf(turn);
  return tools.length > limits.count || totalSize(tools) > limits.bytes ? deferrable : [];
}

/** Makes deferred tools active for the chat. The next save stores that. */
export function activate({ chat, deferred }: Turn, names: readonly string[]): void {
  const found = names.filter((name) => deferred.has(name));
  if (found.length === 0) return;
  const earlier = (chat.state.active_tools ?? []).filter((name) => !found.includes(name));
  chat.state.active_tools = [...found, ...earlier].slice(0, MAX_ACTIVE_TOOLS);
}

/** The tools whose definitions are sent: those not deferred, and the latest found that fit. */
export function visibleTools(turn: Turn, tools: readonly Tool[]): readonly Tool[] {
  const { deferred, chat } = turn;
  if (deferred.size === 0) return tools;
  const limits = limitsOf(turn);
  const active = new Set<Tool>();
  let bytes = 0;
  for (const tool of (chat.state.active_tools ?? []).flatMap((name) => deferred.get(name) ?? [])) {
    bytes += toolSize(tool);
    // The newest always fits, or a large tool could never be used.
    if (
      active.size > 0 &&
      (bytes > limits.bytes || tools.length - deferred.size + active.size >= limits.count)
    )
      break;
    active.add(tool);
  }
  return tools.filter((tool) => !deferred.has(tool.name) || active.has(tool));
}

/** As many of `items` as fit, and a count of the rest. */
function listWithin(items: string[], maxBytes: number, separator: string): string {
  let bytes = 0;
  const shown = items.filter((item) => (bytes += byteLength(item + separator)) <= maxBytes);
  return [
    ...shown,
    ...(shown.length < items.length ? [`${items.length - shown.length} more`] : []),
  ].join(separator);
}

/** A line for each server, with as many of its tools' names as its share of the room holds. */
export function catalogueOf(deferred: readonly Tool[]): string {
  const room = Math.min(
    Math.max(totalSize(deferred) * CATALOGUE.share, CATALOGUE.minBytes),
    CATALOGUE.maxBytes,
  );
  const servers = [...Map.groupBy(deferred, ({ server }) => server ?? "")];
  const lines = servers.map(([slug, tools]) => {
    const names = tools.map(({ name }) => name.replace(`${slug}__`, ""));
    return `${slug}: ${listWithin(names, room / servers.length - byteLength(slug), ", ")}`;
  });
  return listWithin(lines, CATALOGUE.maxBytes * 1.25, "\n");
}
