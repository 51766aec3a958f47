import type { ReactNode } from "react";
import type { Chat } from "../../../schema/chats.ts";
import type { ConnectionList } from "../../../schema/connections.ts";
import { useResource } from "../api/queries.ts";
import { readSummary } from "../runs/read-run.ts";
import { useChatRuns } from "../runs/use-run.ts";
import { Notice } from "../ui/notices.tsx";
import { ConnectButton } from "./accounts.tsx";

function Prompts({ slugs }: { slugs: string[] }): ReactNode {
  const list = useResource<ConnectionList>("/api/connections");
  const wanted = list.data?.connections.filter(
    ({ slug, may_connect }) => may_connect && slugs.includes(slug),
  );
  return wanted?.map(({ slug, connected }) => (
    <Notice key={slug} tone="warn">
      <div className="row">
        <span className="grow">
          {connected
            ? `The last turn could not use ${slug}. Ask again, or connect it again if it wants more permission.`
            : `${slug} needs an account before this chat can use it.`}
        </span>
        <ConnectButton slug={slug} label={`Connect ${slug}`} />
      </div>
    </Notice>
  ));
}

/** Offers to connect the servers that the chat's last turn had to do without. */
export function ConnectPrompt({ chat }: { chat: Chat }): ReactNode {
  const page = useChatRuns(chat.id);
  const turn = page.data?.runs.find(({ kind }) => kind === "chat_turn");
  const entries = turn ? readSummary(turn).mcp_connect : [];
  const slugs = entries.flatMap(({ slug, source, outcome }) =>
    source === "admin" && outcome === "needs_auth" ? slug : [],
  );
  return slugs.length > 0 && <Prompts slugs={slugs} />;
}
