// The RPC methods about the tools and prompts that a turn would have, and about "always" grants.

import { checkMayStart } from "../../../lib/identity/visitors.ts";
import type { ToolsApi } from "../../../lib/runtime/chat-api.ts";
import { toAnswer } from "../../../lib/runtime/refusal.ts";
import type { ChatSetup } from "../../../schema/chat-state.ts";
import type { Caller } from "../../../schema/keys.ts";
import { toolsOf, withPrompts } from "../compose.ts";
import type { ChatAccess, Rpc } from "../core/access.ts";
import type { Chat } from "../core/chat.ts";
import { listGrants, revokeGrant } from "../core/grants.ts";
import { createChat, imagineChat, updateChat } from "../core/manage.ts";
import { fetchPrompt, listPrompts } from "../tools/prompts.ts";

/** The chat, or else the one that a message with this setup would make. */
async function toSendIn(access: ChatAccess, caller: Caller, setup?: ChatSetup): Promise<Chat> {
  if (!setup || (await access.wake())) return access.changeableBy(caller);
  checkMayStart(caller, setup);
  return imagineChat(access.host, setup, caller.owner);
}

export const toolsRpc: Rpc<keyof ToolsApi> = {
  tools: (access, caller) => access.read(caller, (chat) => toolsOf(chat, caller)),

  toolsUnder: (access, caller, setup) =>
    toAnswer(async () => {
      const draft = { ...setup, owner: caller.owner, draft: true };
      access.chat = (await access.wake()) ?? (await createChat(access.host, draft));
      updateChat(access.chat, draft);
      return toolsOf(access.chat, caller);
    }),

  prompts: (access, caller, { setup, server }) =>
    toAnswer(async () =>
      withPrompts(await toSendIn(access, caller, setup), caller, (scope) =>
        listPrompts(scope, server),
      ),
    ),

  fetchPrompt: (access, caller, { prompt, setup, receipt }) =>
    toAnswer(async () => {
      if (setup && (await access.wake())?.state.deleted) return null;
      const chat = await toSendIn(access, caller, setup);
      if (receipt && chat.ledger.receipt(receipt.key)) return null;
      return withPrompts(chat, caller, (scope) => fetchPrompt(scope, prompt));
    }),

  grants: (access, caller) => access.read(caller, listGrants),

  revokeGrant: (access, caller, grantId) =>
    access.change(caller, (chat) => revokeGrant(chat, grantId, caller.actor)),
};
