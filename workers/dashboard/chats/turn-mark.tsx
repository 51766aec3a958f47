import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Chat, TurnMark } from "../../../schema/chats.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useChatRuns } from "../runs/use-run.ts";
import { Notice } from "../ui/notices.tsx";

function RunLink({ id }: { id: string }): ReactNode {
  return <Link href={path`/runs/${id}`}>See its run</Link>;
}

/** The stream has them read again whenever a turn ends. */
export function useMarks(chatId: string): TurnMark[] | undefined {
  const url = path`/api/chats/${chatId}/marks`;
  return useResource<{ marks: TurnMark[] }>(url, { refreshMs: false }).data?.marks;
}

/** For a turn that is over and done with. The chat's present error is a `Failure`. */
export function Mark({ mark: { error, run_id } }: { mark: TurnMark }): ReactNode {
  return (
    <p className="turn-mark">
      {error ? `The turn failed: ${error.message}` : "The turn was stopped."}{" "}
      <RunLink id={run_id} />
    </p>
  );
}

export function Failure({
  runId,
  children,
}: {
  runId: string | null;
  children: ReactNode;
}): ReactNode {
  return (
    <Notice tone="bad">
      {children} {runId && <RunLink id={runId} />}
    </Notice>
  );
}

/** A compaction is a run of its own, so its error is not the chat's. It shows until the next run. */
export function CompactionFailure({ chat }: { chat: Chat }): ReactNode {
  const [run] = useChatRuns(chat.id).data?.runs ?? [];
  if (run?.kind !== "compaction" || !run.summary.error) return null;
  return (
    <Failure runId={run.id}>The chat could not be compacted: {run.summary.error.message}</Failure>
  );
}
