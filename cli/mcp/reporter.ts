import * as z from "zod";
import { withDeadline } from "../../lib/async/deadline.ts";
import { errorResult, textResult } from "../../lib/mcp/serve.ts";
import {
  type Activity,
  afterActivity,
  afterReport,
  REPORT_TASK,
  type Status,
} from "../../lib/tools/task-status.ts";
import { StatusPage, type TaskName, TaskReport } from "../../schema/tasks.ts";
import type { Deployment } from "../deployment.ts";
import { type Outcome, ReportQueue } from "./report-queue.ts";
import type { OfferedTool } from "./server.ts";

/** The watcher waits this long for the stored status, and then starts without it. */
const RESUME_MS = 3000;
/** `report_task` waits this long for the deployment's answer, so a slow one barely holds the agent up. */
const RECEIPT_MS = 2000;

/** One task, as this process reports it: from `report_task` and from the watcher alike. */
export class Reporter {
  readonly queue: ReportQueue;
  readonly #deployment: Deployment;
  readonly #path: string;
  #last: Status | null = null;

  constructor(deployment: Deployment, { workspace, slug }: TaskName) {
    this.#deployment = deployment;
    this.#path = `/api/workspaces/${workspace}/tasks/${slug}`;
    // The answer is read as JSON: a proxy's own page may come with a 200 too, and is no receipt.
    this.queue = new ReportQueue((status, signal) =>
      deployment.json("POST", this.#path, status, signal),
    );
  }

  /** Goes on from the status that an earlier process left. Returns its time, if one can be read. */
  async resume(): Promise<number> {
    const page = await withDeadline({ ms: RESUME_MS, what: "Reading the task" }, () =>
      this.#deployment.json("GET", `${this.#path}?limit=1`),
    ).catch(() => null);
    const stored = StatusPage.safeParse(page).data?.statuses[0];
    // What this process has reported meanwhile is newer.
    if (stored) this.#last ??= stored;
    return stored ? Date.parse(stored.at) : -Infinity;
  }

  watch(activity: Activity): void {
    void this.#change(afterActivity(this.#last, activity));
  }

  tool(): OfferedTool {
    return {
      definition: {
        ...REPORT_TASK,
        inputSchema: z.toJSONSchema(TaskReport, {
          io: "input",
          target: "draft-7",
        }) as OfferedTool["definition"]["inputSchema"],
        annotations: {
          title: "Report a task's status",
          readOnlyHint: false,
          destructiveHint: false,
          idempotentHint: true,
          openWorldHint: false,
        },
      },
      call: async (input) => {
        const { data: report, error } = TaskReport.safeParse(input);
        if (error) return errorResult(`Nothing was reported.\n${z.prettifyError(error)}`);
        const { isBusy } = this.queue;
        const attempt = this.#change(afterReport(this.#last, report));
        const outcome = isBusy
          ? "retry"
          : await withDeadline({ ms: RECEIPT_MS, what: "The report" }, () => attempt).catch(
              () => "retry" as const,
            );
        if (outcome === "stored") return textResult("Reported.");
        if (outcome !== "retry") return errorResult(`Nothing was reported. ${outcome.refused}`);
        const { problem } = this.queue;
        return textResult(problem ? `Queued. Reports are held up for now: ${problem}` : "Queued.");
      },
    };
  }

  /** Resolves after the first attempt. Null stands for a status that equals the last. */
  async #change(status: Status | null): Promise<Outcome> {
    if (!status) return "stored";

    this.#last = status;
    return new Promise((resolve) =>
      this.queue.add(status, (outcome) => {
        // Or else the same report, made again, would pass for one that is stored.
        if (typeof outcome === "object" && this.#last === status) this.#last = null;
        resolve(outcome);
      }),
    );
  }
}
