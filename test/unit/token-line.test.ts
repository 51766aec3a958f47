import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEnvFile } from "../../cli/env-file.ts";
import { scratchFolder } from "../support/process.ts";

// The manual's shell lines take the admin token from .dev.vars, and must agree with the server.

const TOKEN = "a1+b/2=c-3_d";
const LINE = `ADMIN_TOKEN=${TOKEN}`;
const commands = globSync(["README.md", "docs/*.md", "cli/init/template/*.md"]).flatMap(
  (page) => readFileSync(page, "utf8").match(/\$\(.*\.dev\.vars.*\)/g) ?? [],
);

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
] as const)("the manual reads the token from a file with %s", ([, content]) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, ".dev.vars"), content);
  expect(readEnvFile(join(cwd, ".dev.vars")).ADMIN_TOKEN).toBe(TOKEN);
  const sent = [...new Set(commands)].map((command) => {
    const header = execFileSync("sh", ["-c", `printf %s "Bearer ${command}"`], { cwd });
    // Spaces at the end are no part of a header's value.
    return String(header).replace(/ +$/, "");
  });
  expect(sent).toEqual([`Bearer ${TOKEN}`]);
});
