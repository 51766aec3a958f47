import { median } from "./meters.ts";

export interface Row {
  cells: string[];
  /** Missing where the figure has no target. */
  met?: boolean;
}

/** Two significant digits, or a whole number where that has more. */
export function amount(value: number) {
  const digits =
    Math.abs(value) < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en", digits);
}

/** The median of all samples, and where rounds differ, the range of their medians. */
export function describeRounds(rounds: number[][], unit: string) {
  const medians = rounds.map(median);
  const [least, most] = [amount(Math.min(...medians)), amount(Math.max(...medians))];
  const range = least === most ? "" : ` (${least}–${most})`;
  return `${amount(median(rounds.flat()))}${unit === "ms" ? " ms" : ""}${range}`;
}

/** Two figures of Dunlin's, of which the first should be at most `target` times the second. */
export function ratioRow(title: string, sides: number[][][], unit: string, target: number): Row {
  const [first, second] = sides.map((rounds) => median(rounds.flat()));
  const ratio = first / second;
  const figures = sides.map((rounds) => describeRounds(rounds, unit));
  return {
    cells: [title, ...figures, ratio.toFixed(2), `at most ${target}`],
    met: ratio <= target,
  };
}

/** Prints a Markdown table, each row as soon as it is measured. A missed target fails the run. */
export async function printTable(headings: string[], rows: AsyncIterable<Row>) {
  const print = (cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  print(headings);
  print(headings.map(() => "---"));
  for await (const { cells, met } of rows) {
    print(met === false ? cells.with(0, `**Missed:** ${cells[0]}`) : cells);
    if (met === false) process.exitCode = 1;
  }
}
