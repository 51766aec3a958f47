// The MCP client builds hundreds of schemas as it loads, and most turns never connect to a server.
// So Dunlin imports only types from the package, and gets the rest from here at its first use.

import type * as Exports from "./client-exports.ts";

export type Sdk = typeof Exports;
type ErrorName = Extract<keyof Sdk, `${string}Error`>;

let loaded: Sdk | undefined;

export async function loadSdk(): Promise<Sdk> {
  return (loaded ??= await import("./client-exports.ts"));
}

/** It loads nothing: until the client is loaded, no error can be one of its own. */
export function isSdkError<Name extends ErrorName>(
  error: unknown,
  name: Name,
): error is InstanceType<Sdk[Name]> {
  return loaded !== undefined && error instanceof loaded[name];
}
