import { print } from "./terminal.ts";

/** A line for each page. A terminal has one line, which is kept up to date. */
export class Progress {
  /** `total` is given where things are counted, and not pages. */
  show(verb: string, what: string, count: number, total?: number): void {
    const place = total === undefined ? `page ${count}` : `${count} of ${Math.max(count, total)}`;
    const line = `${verb} ${what.replaceAll("_", " ")}: ${place}`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
    else print(line);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}
