import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { MAX_DOCUMENT_BYTES } from "../../schema/knowledge.ts";
import { useDunlin } from "../support/dunlin.ts";
import {
  commandEnv,
  runCommand,
  scratchFolder,
  startCommand,
  writeFiles,
} from "../support/process.ts";
import { collectionOf, fixture } from "./support.ts";

const world = useDunlin();

async function folderOf(files: Record<string, string | Buffer>) {
  const folder = writeFiles(scratchFolder(), files);
  const write = (path: string, content: string | Buffer) => writeFiles(folder, { [path]: content });
  const shelf = await collectionOf(world.admin);
  const args = ["knowledge", "sync", shelf.name, folder];
  const sync = (...flags: string[]) =>
    runCommand([...args, ...flags], { env: commandEnv(world.admin) });
  return { ...shelf, folder, write, args, sync };
}

/** Stands before the deployment. `meet` may answer an upload with a status, or hold it for good. */
async function relay(meet: (count: number) => number | "hold" | undefined = () => undefined) {
  const uploads: string[] = [];
  const pass = async (request: IncomingMessage, response: ServerResponse) => {
    const { method, url = "" } = request;
    const body = method === "PUT" ? await buffer(request) : undefined;
    const fate = body && meet(uploads.push(url.replace(/.*\/documents\//, "")));
    if (fate === "hold") return;
    const answer = fate
      ? { status: fate, body: {} }
      : await world.admin.request(method!, url, body);
    response.writeHead(answer.status).end(JSON.stringify(answer.body));
  };
  const server = createServer((...exchange) => void pass(...exchange)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const DUNLIN_URL = `http://127.0.0.1:${(server.address() as any).port}`;
  return { uploads, env: { ...commandEnv(world.admin), DUNLIN_URL } };
}

test("it sends only what has changed, and deletes only with --prune", async () => {
  const { name, folder, write, args, sync, paths } = await folderOf({
    "a.md": "One",
    "gone.txt": "Two",
    "sub dir/100% café.HTML": "<p>Three",
    "travel.pdf": fixture("libreoffice.pdf"),
    ".git/notes.md": "Hidden",
    "logo.png": "Not a document",
  });
  symlinkSync(join(process.cwd(), "README.md"), join(folder, "link.md"));
  const first = await sync();
  expect(first.stdout).toMatch(
    /hidden: \.git\n.*outside: link\.md\n.*unsupported: logo\.png\n\[1\/4\] added/,
  );
  expect(first.stdout).toContain(
    `${name}: 4 added, 0 updated, 0 unchanged, 0 deleted, 0 failed, 3 skipped.`,
  );

  write("a.md", "One, changed");
  rmSync(join(folder, "gone.txt"));
  const { uploads, env } = await relay();
  expect((await runCommand(args, { env })).stdout).toContain(
    "The collection has 1 more than the folder.",
  );
  expect(uploads).toEqual(["a.md"]);
  expect(await sync("--prune")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("deleted  gone.txt"),
  });
  expect(await paths()).toEqual(["a.md", "sub dir/100% café.HTML", "travel.pdf"]);
});

test("after it is killed, it goes on with what is left, through a passing fault", async () => {
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`${n}.md`, `Text ${n}`]));
  const { args, paths } = await folderOf(files);
  const stuck = await relay((count) => (count > 5 ? "hold" : undefined));
  const command = startCommand(args, { env: stuck.env });
  await command.prints(/\[5\/12\]/);
  await command.kill();

  const { uploads, env } = await relay((count) => (count === 1 ? 503 : undefined));
  expect((await runCommand(args, { env })).stdout).toContain("7 added, 0 updated, 5 unchanged");
  expect([new Set(uploads).size, (await paths()).length]).toEqual([7, 12]);
});

test("a file that is refused is named, keeps its old document, and stops no other", async () => {
  const { write, sync, search, paths } = await folderOf({ "a.md": "Old words" });
  await sync();
  write("a.md", Buffer.from([0, 1, 2]));
  write("big.txt", "x".repeat(MAX_DOCUMENT_BYTES + 1));
  write("good.md", "Fine");
  const { code, stdout } = await sync("--prune");
  expect(stdout).toContain("a.md is a binary file");
  expect(stdout).toContain("big.txt is larger than the limit of 8 MiB.");
  expect([code, await paths(), (await search("old")).length]).toEqual([1, ["a.md", "good.md"], 1]);
});

test("--prune with an empty or a missing folder deletes nothing", async () => {
  const { folder, put, sync, paths } = await folderOf({});
  await put("a.md", "Stays");
  expect(await sync("--prune")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("holds no documents"),
  });
  rmSync(folder, { recursive: true });
  expect(await sync("--prune")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is not a folder"),
  });
  expect(await paths()).toEqual(["a.md"]);
});
