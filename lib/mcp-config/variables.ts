/** `${env:NAME}` (Cursor, VS Code, Windsurf), `{env:NAME}` (opencode) and `${input:id}` (VS Code). */
const PREFIXED = /\$?\{(env|input):(?!-)([^{}]{1,200})\}/g;
/** Gemini's `$NAME`. Only a whole word in capitals counts, so that a `$` in a password stays. */
const BARE = /(?<![\w$])\$([A-Z_][A-Z0-9_]+)(?![\w$])/g;
/** These read a file, run a command or ask the editor. */
const LOCAL = /\$\{(file|command|config):(?!-)|\{(file):/;

function nameOf(kind: string, id: string): string {
  const name = id.trim().replace(/\W+/g, "_");
  return kind === "input" ? name.toUpperCase() : name;
}

/** Rewrites every client's way to name a variable as `${NAME}`. */
export function toPlaceholders(text: string, { bare }: { bare: boolean }): string {
  const braced = text
    .replace(PREFIXED, (_match, kind: string, id: string) => `\${${nameOf(kind, id)}}`)
    .replaceAll("${/}", "${pathSeparator}");
  return bare ? braced.replace(BARE, (_match, name: string) => `\${${name}}`) : braced;
}

/** The kind of a variable in `text` that only the file's own client can fill in. */
export function localVariableIn(text: string): string | undefined {
  const match = LOCAL.exec(text);
  return match?.[1] ?? match?.[2];
}
