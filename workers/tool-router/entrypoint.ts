import { WorkerEntrypoint } from "cloudflare:workers";
import { chatObject } from "../../lib/chat/client.ts";
import { visitorIdOf } from "../../lib/identity/actor.ts";
import type { ChatApi } from "../../lib/runtime/chat-api.ts";
import type { Env } from "../../lib/runtime/env.ts";
import type { Assembly, ToolRequest, ToolRouterApi } from "../../lib/runtime/tool-router-api.ts";
import { assembleTools } from "./assemble.ts";
import type { Lookup } from "./listings.ts";

/** Chats reach this through `ctx.exports`, so a Worker must export it under this name. */
export class ToolRouter extends WorkerEntrypoint<Env> implements ToolRouterApi {
  assemble(request: ToolRequest): Promise<Assembly> {
    const { env, ctx } = this;
    const { chat_id, run_id, actor } = request;
    // Few turns have a slow listing, so only they pay for a way back to their chat.
    let chat: ChatApi | undefined;
    const onWait: Lookup["onWait"] = (wait) =>
      (chat ??= chatObject({ env, chatId: chat_id })).noteWait(run_id, wait);
    const identity = { chat_id, actor, visitor: visitorIdOf(actor) };
    return assembleTools({ env, ctx, identity, onWait }, request);
  }
}
