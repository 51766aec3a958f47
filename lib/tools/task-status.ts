import type { AddStatus, TaskStatus } from "../../schema/tasks.ts";

// The rules by which a task's status changes. `dunlin mcp`, the tasks route and chats all use them.

export type Status = Omit<TaskStatus, "at">;

/** What a watcher sees an agent do: take a new message from the user, be busy, or fall quiet. */
export type Activity = "prompted" | "running" | "stable";

export const REPORT_TASK = {
  name: "report_task",
  description:
    "Shows the user how a task of several steps is going. Report its start, milestones and end.",
};

/** The status that a report leads to, or null where it changes nothing. */
export function afterReport(last: Status | null, report: AddStatus): Status | null {
  // A link belongs to its summary, so a new summary never takes over an old link.
  const inherited = report.summary.trim() ? null : last;
  const next = {
    state: report.state,
    summary: inherited?.summary ?? report.summary.trim(),
    link: report.link || (inherited?.link ?? null),
  };
  const same =
    next.state === last?.state && next.summary === last.summary && next.link === last.link;
  return same ? null : next;
}

/** The status that an agent's activity leads to, or null where it changes nothing. */
export function afterActivity(last: Status | null, activity: Activity): Status | null {
  switch (activity) {
    case "prompted":
      return afterReport(last, { state: "working", summary: "" });
    case "running":
      // A terminal also counts as running while a person types in it.
      return last ? null : afterReport(last, { state: "working", summary: "" });
    case "stable":
      return last?.state === "working" ? afterReport(last, { state: "idle", summary: "" }) : null;
  }
}
