/**
 * Splits a command line at the spaces outside quotes. Nothing is expanded or run, and a backslash
 * is an ordinary character, as it is in a Windows path.
 */
export function splitWords(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
