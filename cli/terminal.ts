/** Control characters but tab and newline, and the marks that reorder a line. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a model, a tool or a server must not be able to steer the terminal. */
export function plain(text: string): string {
  return text.replace(CONTROLS, "");
}

/** One line of JSON that holds the same text, with nothing in it that a terminal would obey. */
export function jsonLine(value: unknown): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(CONTROLS, escape)}\n`;
}

/** Ctrl-C, `kill`, and a terminal that is closed. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** What a shell reports of a program that SIGPIPE ended. Node ignores that signal, and throws. */
const BROKEN_PIPE = 141;

/** Ends the command without a word once its reader has had enough, as `head` soon has. */
export function leaveWithReader(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
      process.exit(BROKEN_PIPE);
    });
  }
}

/** One line of a log. Names and errors come from files and servers, so they stay text. */
export function print(line: string): void {
  console.log(plain(line).replaceAll("\n", " "));
}

/** Writes to standard error, since the standard output of `dunlin mcp` carries the protocol. */
export function warn(message: string): void {
  console.error(`dunlin: warning: ${plain(message)}`);
}
