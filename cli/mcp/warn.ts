import { plain } from "../terminal.ts";

/** Standard output carries the protocol, so everything for a person goes to standard error. */
export function warn(message: string): void {
  console.error(`dunlin: warning: ${plain(message)}`);
}
