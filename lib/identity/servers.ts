import type { ServerOptions } from "../../schema/servers.ts";
import { matchesAny } from "../text/glob.ts";

export function mayUseServer(options: ServerOptions, actor: string): boolean {
  return options.enabled && (options.actors === null || matchesAny(options.actors, actor));
}

/** `tool` is the server's own name for it. Deny always wins. */
export function isToolAllowed(
  options: Pick<ServerOptions, "allow" | "deny">,
  tool: string,
): boolean {
  return (
    (options.allow === null || matchesAny(options.allow, tool)) && !matchesAny(options.deny, tool)
  );
}
