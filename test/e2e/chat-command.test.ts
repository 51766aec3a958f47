import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { freePort, gate } from "../support/http.ts";
import { never } from "../support/model.ts";
import {
  commandEnv,
  LAUNCHER,
  runCommand,
  scratchFolder,
  startCommand,
  startProcess,
} from "../support/process.ts";

const world = useDunlin();

const chat = (args: string[], input?: string | Buffer) =>
  runCommand(["chat", ...args], { env: commandEnv(world.admin), input });

test("prints the reply to stdout and the tool calls to stderr", async () => {
  expect(await chat(['/call notes__remember {"text":"tea"}'])).toEqual({
    code: 0,
    stdout: "Results: Saved as note 1: tea\n",
    stderr: '→ notes__remember {"text":"tea"}\n← Saved as note 1: tea\n',
  });
});

test("reads a pipe however it is encoded, prints JSON, and goes on with a chat", async () => {
  const first = JSON.parse(
    (await chat(["--json"], Buffer.from("\ufeffcafé\r\n", "utf16le"))).stdout,
  );
  expect(first).toMatchObject({ status: "waiting", reply: "You said: café" });
  expect((await chat(["--chat", first.chat_id, "and", "more"])).stdout).toBe(
    "You said: and more\n",
  );
  expect(await world.admin.lines(first.chat_id)).toHaveLength(4);
});

test("holds the reply to a schema from a file, and prints only the reply that fits", async () => {
  const folder = scratchFolder();
  const file = join(folder, "schema.json");
  writeFileSync(file, '{"type":"array"}');
  world.model.next({ text: "[1]" }, { text: "Two" }, { text: "[2]" });
  const first = JSON.parse((await chat(["--json", "--output-schema", file, "One"])).stdout);
  expect(first.output).toEqual([1]);
  expect((await chat(["--chat", first.chat_id, "Two"])).stdout).toBe("[2]\n");

  writeFileSync(file, "type: array");
  expect(await chat(["--output-schema", file, "One"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("schema.json, which is not JSON"),
  });
});

test("puts standard input behind the words where the last of them is a dash", async () => {
  expect((await chat(["Explain:", "-"], "+ a line\n")).stdout).toBe(
    "You said: Explain:\n\n+ a line\n",
  );
  expect((await chat(["5", "-", "3"], "unread")).stdout).toBe("You said: 5 - 3\n");
});

test.each([
  ["chat", "hello"],
  ["import", "test/fixtures/mcp-configs/wrapped.json", "--dry-run"],
])("%s leaves without a word when its reader has gone", async (...args) => {
  const command = startCommand(args, { env: commandEnv(world.admin) });
  command.child.stdout.destroy();
  expect([await command.exited, command.stderr]).toEqual([141, ""]);
});

test("says where a call that waits can be approved", async () => {
  const { id } = await world.admin.post("/api/chats", { mode: "plan" });
  expect((await chat(["--chat", id, '/call propose_plan {"plan":"Go"}'])).stderr).toContain(
    `waits for approval: open ${world.url}/chats/${id}`,
  );
});

test("gives a pipe none of the text that a retry discarded, and no control characters", async () => {
  const held = gate();
  world.model.next(
    { calls: [{ name: "notes__recall" }] },
    { text: ["Wrong start", held.opened], cut: true },
    { text: "Safe\u001b[2J\u009b text" },
  );
  const command = startCommand(["chat", "hello"], { env: commandEnv(world.admin) });
  await command.prints(/← There are no notes/);
  held.open();
  await command.exited;
  expect(command.stdout).toBe("Safe[2J text\n");
  expect(command.stderr).toContain("trying again");
});

test.runIf(process.platform === "linux")(
  "streams to a terminal as the reply is written",
  async () => {
    const held = gate();
    world.model.next({ text: ["First half", held.opened, ", second half"] });
    // script(1) gives the command a terminal.
    const terminal = startProcess(
      ["script", "-qec", `"${process.execPath}" -- "${LAUNCHER}" chat hello`, "/dev/null"],
      { env: commandEnv(world.admin) },
    );
    await terminal.prints(/First half/);
    held.open();
    expect(await terminal.exited).toBe(0);
    expect(terminal.stdout.trim()).toBe("First half, second half");
  },
);

test("follows its turn across a restart of the server", async () => {
  world.model.next({ text: ["Half", never] });
  const command = startCommand(["chat", "hello"], { env: commandEnv(world.admin) });
  await expect.poll(() => world.model.requests).toHaveLength(1);
  await world.restart();
  expect(await command.exited).toBe(0);
  expect(command.stdout).toBe("You said: hello\n");
});

test("fails with the cause when the turn, the key or the address does", async () => {
  world.model.next({ status: 401, error: "bad key" });
  expect(await chat(["hello"])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("Check COMPATIBLE_API_KEY"),
  });
  expect(await chat(["hello", "--token", "wrong"])).toMatchObject({
    code: 1,
    stderr: "dunlin: The key is not valid.\n",
  });
  expect((await chat(["hello", "--url", `http://127.0.0.1:${await freePort()}`])).stderr).toContain(
    "Is Dunlin running there?",
  );
  expect((await chat([], "")).stderr).toContain("Give a message");
});
