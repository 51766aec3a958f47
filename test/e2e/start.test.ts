import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freshCheckout } from "../package/checkout.ts";
import { modelSettings } from "../support/dunlin.ts";
import { never, startModel } from "../support/model.ts";
import { runCommand, scratchFolder, startDev, startProcess } from "../support/process.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { serveForTest } from "../support/site.ts";

test("npm start serves a fresh checkout with no key, and the README's curl line gets a reply that used notes", async () => {
  const cwd = freshCheckout();
  expect(await runCommand(["token"], { cwd })).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("Run `npm start` in this directory first"),
  });
  const start = startProcess(["npm", "start", "--", "--port", "0"], { cwd });
  const [, url] = await start.prints(/serving at (http:\/\/127\.0\.0\.1:\d+)/);
  expect(start.stdout).not.toContain("wrangler");
  expect(statSync(join(cwd, ".dev.vars")).mode & 0o077).toBe(0);

  const [line] = /^curl .*$/m.exec(readFileSync("README.md", "utf8"))!;
  // npx keeps a link to each checkout in its cache. A key in the shell may be another server's.
  const env = { npm_config_cache: scratchFolder(), DUNLIN_TOKEN: "of another deployment" };
  const curl = startProcess(["sh", "-c", line.replace("http://127.0.0.1:8787", url)], { cwd, env });
  await curl.exited;
  expect(JSON.parse(curl.stdout)).toMatchObject({
    status: "waiting",
    reply: expect.stringMatching(/notes__remember answered: Saved.*not a language model/s),
  });

  // The command finds the local server and its key by itself.
  expect((await runCommand(["chat", "remember the milk"], { cwd })).stdout).toContain(
    "Saved as note 1: the milk",
  );

  const chatAt = (address: string) => runCommand(["chat", "--url", address, "hello"], { cwd });
  expect(await chatAt(url.replace("127.0.0.1", "localhost"))).toMatchObject({ code: 0 });
  // Another program on this machine does not get that key.
  const other = await serveForTest((_, response) => response.writeHead(404).end());
  expect((await chatAt(other.url)).stderr).toContain("Give a key");

  start.child.kill("SIGTERM");
  await expect
    .poll(() =>
      fetch(`${url}/healthz`).then(
        () => "up",
        () => "down",
      ),
    )
    .toBe("down");
}, 180_000);

test("killed mid-stream, the served entry finishes the turn after a restart with no request", async () => {
  const model = await startModel();
  onTestFinished(model.close);
  const folder = scratchFolder();
  model.next({ text: ["Half", never] });
  const first = await startDev(folder, modelSettings(model));
  const { id } = await first.admin.start("hello");
  await expect.poll(() => model.requests).toHaveLength(1);
  await first.kill();

  const second = await startDev(folder, modelSettings(model));
  await second.prints(/"run finished".*"status":"completed"/);
  expect(await second.admin.lines(id)).toEqual(["user: hello", "assistant: You said: hello"]);
}, 180_000);

test("a bad setting, a missing file, a taken port and a file for a folder are each named", async () => {
  const envFile = join(scratchFolder(), "settings.env");
  const dev = async (...args: string[]) =>
    (await runCommand(["dev", "--env-file", envFile, ...args])).stderr;
  expect(await dev()).toContain("settings.env, which does not exist");

  const lines = Object.entries(TEST_SETTINGS)
    .map(([name, value]) => `${name}="${value}"\r\n`)
    .join("");
  writeFileSync(envFile, `\ufeff${lines}MCP_CALL_TIMEOUT_MS=60s\r\n`, "utf16le");
  expect((await dev()).split("\n").slice(1, -1)).toEqual([
    "MCP_CALL_TIMEOUT_MS must be a whole number from 1 to 3600000",
  ]);

  writeFileSync(envFile, lines);
  const taken = await serveForTest(() => {});
  expect(await dev("--port", String(taken.port))).toContain(`Port ${taken.port} is taken`);
  expect(await dev("--port", "0", "--state", envFile)).toContain("cannot be used as a folder");
}, 180_000);

test("copies that start together all get the dashboard built", async () => {
  const cwd = freshCheckout();
  const build = 'await (await import("./cli/dashboard-build.ts")).buildDashboard()';
  const copies = [1, 2, 3].map(() => startProcess([process.execPath, "-e", build], { cwd }));
  const ends = copies.map(async (copy) => [await copy.exited, copy.stderr]);
  expect(await Promise.all(ends)).toEqual(copies.map(() => [0, ""]));
  expect(globSync("dist*/index.html", { cwd: join(cwd, "workers/dashboard") })).toEqual([
    "dist/index.html",
  ]);
}, 180_000);
