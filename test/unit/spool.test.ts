import { expect, test } from "vitest";
import { spooled } from "../../lib/mcp/spool.ts";

const LARGE = "0123456789".repeat(60_000);

/** Feeds the chunks of a large message, and notes what has come out each time that more is asked for. */
async function feed(chunks: (string | Error)[], hasEvents: boolean) {
  const held: Uint8Array[] = [];
  const spool = {
    push: (bytes: Uint8Array) => void held.push(bytes.slice()),
    shift: () => held.shift(),
    clear: () => void held.splice(0),
  };
  const seen: { out: string; pieces: number }[] = [];
  let out = "";
  async function read() {
    const chunk = chunks[seen.push({ out, pieces: held.length }) - 1];
    if (chunk instanceof Error) throw chunk;
    return chunk === undefined ? undefined : Buffer.from(chunk);
  }
  try {
    for await (const bytes of spooled({ read, isLarge: () => true, hasEvents }, spool))
      out += Buffer.from(bytes).toString();
    return { seen, out, held };
  } catch (error) {
    return { seen, out, held, error };
  }
}

test("a large JSON body waits in the spool until it has ended, blank lines and all", async () => {
  const { seen, out } = await feed([LARGE, "\n\n", "end"], false);
  expect(seen.at(-1)).toEqual({ out: "", pieces: 2 });
  expect(out).toBe(`${LARGE}\n\nend`);
});

test.for(["\n\n", "\r\n\r\n", "\r\r:", "\n\r\n", "\r\n\n"])(
  "an event that ends in %j comes out before the stream goes on, however that is split",
  async (ending) => {
    const splits = Array.from(ending, (_, at) => [ending.slice(0, at), ending.slice(at)]);
    for (const parts of [...splits, ending.split("")]) {
      const { seen } = await feed([LARGE, "\r", "\nmore", ...parts.filter(Boolean)], true);
      expect(seen[3].out).toBe("");
      expect(seen.at(-1)!.out.slice(LARGE.length)).toBe(`\r\nmore${ending}`);
    }
  },
);

test("an answer that breaks off leaves nothing in the spool", async () => {
  const error = new Error("reset");
  expect(await feed([LARGE, error], true)).toMatchObject({ error, held: [], out: "" });
});
