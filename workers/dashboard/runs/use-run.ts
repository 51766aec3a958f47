import type { UseQueryResult } from "@tanstack/react-query";
import type { Run, RunPage } from "../../../schema/runs.ts";
import { path } from "../api/client.ts";
import { LIVE_MS, useResource } from "../api/queries.ts";

/** Follows a run until it ends. A first read that fails is tried again. */
export function useRun(id: string): UseQueryResult<Run> {
  return useResource<Run>(path`/api/runs/${id}`, {
    refreshMs: (run) => (!run || run.status === "in_progress") && LIVE_MS,
  });
}

/** A chat's newest runs. All who ask share one read. */
export function useChatRuns(chatId: string): UseQueryResult<RunPage> {
  return useResource<RunPage>(path`/api/chats/${chatId}/runs`, { query: { limit: 20 } });
}
