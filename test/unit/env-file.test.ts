import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEnvFile } from "../../cli/env-file.ts";
import { scratchFolder } from "../support/process.ts";

const TOKEN = "a1+b/2=c-3_d";
const LINE = `ADMIN_TOKEN=${TOKEN}`;

test.for([
  ["CRLF", `# Settings\r\n${LINE}\r\nA=b\r\n`],
  ["a byte order mark", `\ufeff${LINE}`],
  ["UTF-16", Buffer.from(`\ufeff${LINE}\r\n`, "utf16le")],
  ["double quotes", `ADMIN_TOKEN="${TOKEN}"\r\n`],
  ["single quotes", `ADMIN_TOKEN='${TOKEN}' # mine\n`],
  ["export", `export ${LINE}\n`],
  ["spaces and tabs", `  ADMIN_TOKEN =\t${TOKEN}  \n`],
  ["comments", `${LINE} # für mich\n# ADMIN_TOKEN=old\nMY_ADMIN_TOKEN=other\n`],
  ["an earlier, empty line for it", `ADMIN_TOKEN=\n${LINE}\n`],
] as const)("the token is read from a file with %s", ([, content]) => {
  const path = join(scratchFolder(), ".dev.vars");
  writeFileSync(path, content);
  expect(readEnvFile(path).ADMIN_TOKEN).toBe(TOKEN);
});
