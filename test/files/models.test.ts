import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { callOf, PNG, pdfOf, sent } from "../support/files.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });

describe("a PDF", () => {
  const pdf = sent("memo", pdfOf("The code is 4711"));
  const url = `data:application/pdf;base64,${pdf.data}`;
  const scan = sent("scan.pdf", pdfOf(""));

  test.each([
    [
      "anthropic/m",
      {
        type: "document",
        source: { type: "base64", media_type: "application/pdf", data: pdf.data },
        title: "memo",
      },
    ],
    ["openai/m", { type: "input_file", filename: "memo.pdf", file_data: url }],
    ["compatible/openai/gpt-5", { type: "file", file: { filename: "memo.pdf", file_data: url } }],
    ["google/m", { type: "image_url", image_url: { url } }],
  ])("goes to %s as itself", async (model, part) => {
    await world.admin.chat("Look", { model, files: [pdf] });
    const { body } = world.model.last();
    expect((body.messages ?? body.input).at(-1).content[1]).toMatchObject(part);
  });

  test("goes to any other model as its text", async () => {
    await world.admin.chat("Look", { files: [pdf] });
    expect(world.model.last().body.messages.at(-1).content).toContain("The code is 4711");
  });

  test.each([
    [400, "A maximum of 100 PDF pages may be provided."],
    [400, "Invalid value: file. Supported values are: 'text','image_url'"],
    [400, "prompt is too long: 250000 tokens > 200000 maximum"],
    [413, "request_too_large"],
    [501, "Unknown part type: file"],
    [400, "E1042"],
  ])(
    "that is refused with %i %s goes as text, beside its image, from then on",
    async (status, error) => {
      const { admin, model } = world;
      model.rule = ({ text }) => (text.includes(pdf.data) ? { status, error } : undefined);
      const chat = await admin.chat("Look", {
        model: "anthropic/m",
        files: [pdf, sent("a.png", PNG)],
      });
      expect(chat.outcome).toBe("completed");
      model.requests.length = 0;
      await admin.say(chat.id, "And?");
      expect(model.requests).toHaveLength(1);
      expect(model.last().text).toContain("The code is 4711");
      expect(model.last().text).toContain(PNG.toString("base64"));
    },
  );

  test("without text that the model refuses is reported to both", async () => {
    const { admin, model } = world;
    model.next({ status: 400, error: "unsupported content[].type" });
    const chat = await admin.chat("Look", { files: [scan] });
    expect(model.last().lastUser).toMatch(/scan.pdf.*You cannot read it: it has no text/);
    expect(chat.unread_files).toMatchObject([
      { name: "scan.pdf", reason: expect.stringMatching(/no text/) },
    ]);
  });

  test("goes to a fallback model in the form that it takes", async () => {
    const { admin, model } = world;
    await admin.ok("PUT", "/api/assistants/two", {
      model: "anthropic/m",
      fallback_model: "compatible/m",
    });
    model.rule = ({ path }) =>
      path.endsWith("/messages") ? { status: 503, headers: { "retry-after": "0" } } : undefined;
    await admin.chat("Look", { assistant: "two", files: [pdf] });
    expect(model.requests[0].text).toContain(pdf.data);
    expect(model.last().lastUser).toContain("The code is 4711");
  });

  test("that fills the window is summarised away, and can still be read", async () => {
    const { admin, model } = world;
    const long = (name: string) => ({
      files: [sent(name, pdfOf(...Array(50).fill(`Words of ${name}`)))],
    });
    const { id } = await admin.chat("One", { model: "anthropic/claude-m", ...long("a.pdf") });
    await admin.say(id, "Two", long("b.pdf"));
    expect(model.requests[1]).toMatchObject({
      system: expect.stringContaining("Summarise"),
      lastUser: expect.stringMatching(/file: a.pdf.*Words of a.pdf/s),
    });
    expect((await admin.say(id, callOf("read_file", { name: "a.pdf" }))).reply).toContain(
      "Words of a.pdf",
    );
  });
});

test("an image too large for the provider costs the message only that image", async () => {
  const { admin, model } = world;
  const error = "messages.0.content.1.image.source.base64: image exceeds 5 MB maximum";
  model.rule = ({ text }) => (text.length > 5_000_000 ? { status: 400, error } : undefined);
  const files = [
    sent("big.png", Buffer.concat([PNG, Buffer.alloc(4_000_000)])),
    sent("a.png", PNG),
  ];
  const chat = await admin.chat("Look", { model: "anthropic/m", files });
  expect(chat.unread_files).toMatchObject([{ name: "big.png" }]);
  expect(model.last().text).toContain(PNG.toString("base64"));
});
