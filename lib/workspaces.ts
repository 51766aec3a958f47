import type { Asker } from "./chat-options.ts";
import { invalid } from "./refusal.ts";

export async function checkWorkspace(_asker: Asker, name: string): Promise<void> {
  throw invalid("workspace", `names ${name}, which is not a workspace that you can use`);
}
