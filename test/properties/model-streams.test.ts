import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CompletionReader } from "../../durable-objects/chat/models/completions/reply.ts";
import { ThinkTags } from "../../durable-objects/chat/models/completions/think-tags.ts";
import { eventsOf } from "../../durable-objects/chat/models/events.ts";
import { parseExactJson } from "../../lib/text/exact-json.ts";
import { chunk, type Format, scriptedModel } from "../models/support.ts";
import { WIRES } from "../support/model-wires.ts";
import { anyJson, anyKey, anyText, cuts, cutUp, property, textOf } from "./check.ts";

function untag(pieces: string[]) {
  const tags = new ThinkTags();
  const text = pieces.map((piece) => tags.push(piece)).join("") + tags.end();
  return { text, reasoning: tags.reasoning };
}

const TAG_PIECES =
  "<think> </think> <THINK> </Think> [think] [/think] ◁think▷ ◁/think▷ < </ think > İ a";

property(
  "where a stream cuts a reply changes neither its text nor its reasoning",
  fc.tuple(
    fc.oneof(fc.nat(2), fc.integer({ min: 240, max: 270 })),
    textOf([...TAG_PIECES.split(" "), " ", "\n"]),
    cuts,
  ),
  ([blanks, rest, lengths]) => {
    const reply = " ".repeat(blanks) + rest;
    for (const pieces of [cutUp(reply, lengths), reply.split("")])
      expect(untag(pieces)).toEqual(untag([reply]));
  },
);

property(
  "only the tags that open a reply hold reasoning",
  fc.tuple(anyText, anyText, cuts),
  ([thought, answer, lengths]) => {
    const text = `${answer}<think>quoted</think>`;
    expect(untag(cutUp(`\n<think>${thought}</think>A${text}`, lengths))).toEqual({
      reasoning: thought.trim(),
      text: `A${text}`,
    });
  },
);

test("a tag behind much blank space is text, also where both come in one piece", () => {
  const reply = `${" ".repeat(300)}<think>a</think>b`;
  expect(untag([reply])).toEqual({ text: reply, reasoning: "" });
});

property(
  "a stream's events are the same with any line ending, wherever its bytes are cut",
  fc.record({
    events: fc.array(fc.record({ value: anyJson }), { maxLength: 5 }),
    ending: fc.constantFrom("\n", "\r\n", "\r"),
    opening: fc.constantFrom("data: ", "data:", ": keep-alive\nevent: delta\ndata: "),
    closing: fc.constantFrom("", "\n", "\n\n", "\n\ndata: [DONE]\n\ndata: junk\n\n"),
    lengths: cuts,
  }),
  async ({ events, ending, opening, closing, lengths }) => {
    const stream = events.map((event) => opening + JSON.stringify(event)).join("\n\n") + closing;
    const pieces = cutUp(new TextEncoder().encode(stream.replaceAll("\n", ending)), lengths);
    const read = await Array.fromAsync(eventsOf(new Response(ReadableStream.from(pieces))));
    expect(read).toEqual(events);
  },
);

const input = fc.dictionary(anyKey, anyJson, { maxKeys: 2 }).map((value) => JSON.stringify(value));

property(
  "each wire format gives the text and the calls that were streamed, and refuses a stream that is cut off",
  fc.record({
    format: fc.constantFrom<Format>("completions", "responses", "messages"),
    text: anyText.map((rest) => `A${rest}`),
    inputs: fc.array(input, { maxLength: 3 }),
    lengths: cuts,
  }),
  async ({ format, text, inputs, lengths }) => {
    const wire = WIRES[format];
    const calls = inputs.map((given, at) => ({ id: `c${at}`, name: `tool${at}`, input: given }));
    const opening = [...wire.start(), ...cutUp(text, lengths).flatMap((piece) => wire.text(piece))];
    const reply = await scriptedModel(format, () => [...opening, ...wire.end(text, calls)]).ask();
    expect([reply.text, reply.shown.join("")]).toEqual([text, text]);
    expect(reply.parts.filter(({ type }) => type === "call")).toMatchObject(
      calls.map(({ id, name, input: given }) => ({ id, name, arguments: given })),
    );
    expect((await scriptedModel(format, () => opening).ask()).parts).toBeUndefined();
  },
  100,
);

property(
  "calls whose pieces are streamed in turns keep their own arguments",
  fc.array(fc.tuple(input, cuts), { minLength: 1, maxLength: 4 }),
  (calls) => {
    const deltas = calls.flatMap(([whole, lengths], index) =>
      cutUp(whole, lengths).map((piece, turn) => ({
        turn,
        index,
        id: turn === 0 ? `c${index}` : null,
        function: { name: turn === 0 ? "tool" : null, arguments: piece },
      })),
    );
    const reader = new CompletionReader({ onText() {}, onProgress() {} });
    for (const delta of deltas.sort((a, b) => a.turn - b.turn))
      reader.read(chunk({ tool_calls: [delta] }));
    reader.read(chunk({}, "tool_calls"));
    expect(reader.finish().parts.filter(({ type }) => type === "call")).toEqual(
      calls.map(([whole], at) => ({ type: "call", id: `c${at}`, name: "tool", arguments: whole })),
    );
  },
);

/** A number's value as a whole number and a power of ten, in which nothing is rounded. */
function exactly(number: string) {
  const [, whole, fraction = "", power = "0"] = /^(-?\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(number)!;
  let [digits, exponent] = [BigInt(whole + fraction), Number(power) - fraction.length];
  for (; digits !== 0n && digits % 10n === 0n; exponent++) digits /= 10n;
  return digits === 0n ? "0" : `${digits}e${exponent}`;
}

property(
  "a number in a call's arguments keeps its value, however many digits it has",
  fc.stringMatching(/^-?(0|[1-9][0-9]{0,24})(\.[0-9]{1,24})?([eE][+-]?[0-9]{1,3})?$/, {
    size: "max",
  }),
  (number) => {
    const written = JSON.stringify(parseExactJson(`[${number}]`));
    expect(exactly(written.slice(1, -1))).toBe(exactly(number));
  },
);
