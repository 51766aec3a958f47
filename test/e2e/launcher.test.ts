import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LAUNCHER, scratchFolder, startProcess } from "../support/process.ts";

/** A checkout that wants one aliased package, with a linked node_modules that has it at `version`. */
async function launchWith(version: string) {
  const [checkout, shared] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(checkout, "cli"));
  cpSync(LAUNCHER, join(checkout, "cli/launcher.js"));
  const manifest = { type: "module", dependencies: { alias: "npm:@scope/name@1.0.0" } };
  writeFileSync(join(checkout, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(checkout, "package-lock.json"), "{}");
  const packages = { "node_modules/alias": { version } };
  writeFileSync(join(shared, ".package-lock.json"), JSON.stringify({ packages }));
  symlinkSync(shared, join(checkout, "node_modules"));

  const command = [process.execPath, "cli/launcher.js", "--exec", "node", "-p", "'ran'"];
  const launcher = startProcess(command, { cwd: checkout });
  await launcher.exited;
  return { output: launcher.stdout + launcher.stderr, left: readdirSync(shared) };
}

test("an aliased package counts as installed", async () => {
  expect((await launchWith("1.0.0")).output).toBe("ran\n");
});

test("nothing is installed through a linked node_modules", async () => {
  expect(await launchWith("0.9.0")).toEqual({
    output: expect.stringContaining("node_modules is a link"),
    left: [".package-lock.json"],
  });
});
