import { plain } from "../terminal.ts";

/** One line of the agent's log. Names and errors come from files and servers, so they stay text. */
export function print(line: string): void {
  console.log(plain(line).replaceAll("\n", " "));
}
