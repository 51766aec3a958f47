import type { TaskName } from "../../schema/tasks.ts";
import type { DeploymentOptions } from "../deployment.ts";

export interface McpOptions extends DeploymentOptions {
  task?: string;
  workspace?: string;
  agentapiUrl?: string;
  allowedTools?: string[];
}

export function taskOf({ task, workspace }: McpOptions): TaskName | null {
  if (task && workspace) return { workspace, slug: task };
  if (task || workspace) throw new Error("--task and --workspace go together. Give both.");
  return null;
}
