import { DurableObject } from "cloudflare:workers";
import { systemClock } from "../../lib/async/clock.ts";
import type { ChatApi } from "../../lib/runtime/chat-api.ts";
import type { Reply, RequestOf, ResultOf } from "../../lib/runtime/commands.ts";
import type { Env } from "../../lib/runtime/env.ts";
import { log } from "../../lib/runtime/log.ts";
import { notFound, toAnswer } from "../../lib/runtime/refusal.ts";
import type { ServiceCommands } from "../../lib/runtime/service-api.ts";
import { describeError } from "../../lib/text/text.ts";
import type { Caller } from "../../schema/keys.ts";
import { composeChat, composeService, featureRpc } from "./compose.ts";
import { ChatAccess, type Rpc } from "./core/access.ts";
import type { AppParts } from "./core/chat.ts";
import { abandonImport } from "./core/import.ts";
import { subscribe } from "./core/watch.ts";
import { backupRpc } from "./rpc/backup.ts";
import { contentsRpc } from "./rpc/contents.ts";
import { toolsRpc } from "./rpc/tools.ts";
import { turnRpc } from "./rpc/turns.ts";

/** How soon to try again when a chat cannot be woken, as under a bad setting. */
const WAKE_RETRY_MS = 30_000;

const METHODS: Rpc<Exclude<keyof ChatApi, "command" | "fetch">> = {
  ...turnRpc,
  ...contentsRpc,
  ...toolsRpc,
  ...backupRpc,
  ...featureRpc,
};

// oxlint-disable typescript/no-unsafe-declaration-merging -- The static block adds these methods.
export interface ChatObject extends Pick<ChatApi, keyof typeof METHODS> {}

/**
 * One chat, or one of the features' services. Those are of this class too, so that a project's
 * wrangler.toml needs no other.
 */
export class ChatObject extends DurableObject<Env> implements ChatApi {
  readonly #access: ChatAccess;

  // RPC finds only what is on the prototype.
  static {
    for (const [name, method] of Object.entries(METHODS)) {
      Reflect.set(ChatObject.prototype, name, function (this: ChatObject, ...request: unknown[]) {
        return Reflect.apply(method, undefined, [this.#access, ...request]);
      });
    }
  }

  constructor(ctx: DurableObjectState, env: Env, app: AppParts) {
    super(ctx, env);
    const host = { ctx, env, app, clock: systemClock, compose: composeChat };
    this.#access = new ChatAccess(host, composeService);
  }

  command<Name extends keyof ServiceCommands>(
    name: Name,
    request: RequestOf<ServiceCommands, Name>,
  ): Reply<ServiceCommands, Name> {
    return toAnswer(async () => {
      const command = this.#access.service[name];
      if (!command) throw notFound("command");
      return command(request as never) as Promise<ResultOf<ServiceCommands, Name>>;
    });
  }

  override async fetch(request: Request | string): Promise<Response> {
    const query = new URL(new Request(request).url).searchParams;
    const after = query.has("after") ? Number(query.get("after")) : undefined;
    const answer = await this.#access.read(
      JSON.parse(query.get("caller") ?? "") as Caller,
      (chat) => subscribe(chat, after),
    );
    return "value" in answer
      ? answer.value
      : Response.json(answer, { status: answer.refusal.status });
  }

  /** The stream is one-way. */
  override webSocketMessage(): void {}

  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    try {
      if (!this.#access.chat) abandonImport(this.ctx.storage);
      const chat = await this.#access.wake();
      await (chat ? chat.heartbeat.beat(info?.isRetry ?? false) : this.#access.service.alarm?.());
    } catch (error) {
      log("error", "chat could not be woken", {
        chat_id: this.ctx.id.name,
        error: describeError(error),
      });
      await this.ctx.storage.setAlarm(Date.now() + WAKE_RETRY_MS);
    }
  }
}
