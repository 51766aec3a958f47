import * as z from "zod";
import { textResult } from "../../lib/mcp/serve.ts";
import {
  type Activity,
  afterActivity,
  afterReport,
  REPORT_TASK,
  type Status,
} from "../../lib/task-status.ts";
import { type TaskName, TaskReport } from "../../schema/tasks.ts";
import type { Deployment } from "../deployment.ts";
import { ReportQueue } from "./report-queue.ts";
import type { OfferedTool } from "./server.ts";

/** One task, as this process reports it: from `report_task` and from the watcher alike. */
export class Reporter {
  readonly queue: ReportQueue;
  #last: Status | null = null;

  constructor(deployment: Deployment, { workspace, slug }: TaskName) {
    this.queue = new ReportQueue(async (status, signal) => {
      const response = await deployment.fetch(`/api/workspaces/${workspace}/tasks/${slug}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(status),
        signal,
      });
      // A proxy's own page may come with a 200 too, and must not pass for a receipt.
      await response.json();
    });
  }

  watch(activity: Activity): void {
    this.#change(afterActivity(this.#last, activity));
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
        if (error)
          return {
            ...textResult(`Nothing was reported.\n${z.prettifyError(error)}`),
            isError: true,
          };
        this.#change(afterReport(this.#last, report));
        const { problem } = this.queue;
        return textResult(
          problem ? `Queued. Reports are held up for now: ${problem}` : "Reported.",
        );
      },
    };
  }

  #change(status: Status | null): void {
    if (!status) return;
    this.#last = status;
    this.queue.add(status);
  }
}
