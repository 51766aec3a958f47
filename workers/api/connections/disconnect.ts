import { findHolders } from "../../../lib/db/connections.ts";
import { isPersonal, type ServerConfig, targetOf } from "../../../lib/db/servers.ts";
import type { Env } from "../../../lib/runtime/env.ts";

/** Any beyond these find out at their own next alarm. */
const MAX_TOLD = 500;

export function disconnect(
  env: Env,
  server: ServerConfig,
  actor: string,
  issuedAt?: number,
): Promise<void> {
  const target = targetOf(server, actor);
  return env.UPSTREAM.getByName(target.upstream).disconnect(target, issuedAt);
}

/** For a server that was removed, or has moved to where its tokens are no good. */
export async function disconnectAll(env: Env, server: ServerConfig): Promise<void> {
  if (!server.options.auth) return;
  const actors = isPersonal(server.options)
    ? await findHolders(env, server.upstream, { after: "", limit: MAX_TOLD })
    : [""];
  await Promise.allSettled(actors.map((actor) => disconnect(env, server, actor)));
}
