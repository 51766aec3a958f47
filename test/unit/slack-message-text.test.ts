import type { KnownBlock, RichTextElement } from "@slack/types";
import { expect, test } from "vitest";
import { mentionedIn, readMessage } from "../../workers/slack/message-text.ts";

const message = (fields: object) => ({ ts: "1.1", text: "", ...fields });
const textOf = (fields: object) => readMessage(message(fields), new Map([["U1", "Ada"]])).text;
const plain = (text: string) => ({ type: "plain_text" as const, text });
const mrkdwn = (text: string) => ({ type: "mrkdwn" as const, text });
const raw = (text: string) => ({ type: "raw_text" as const, text });
const words = (text: string) => ({ type: "text" as const, text });
const line = (...elements: RichTextElement[]) => ({ type: "rich_text_section" as const, elements });
const rich = (...elements: any[]) => ({ type: "rich_text" as const, elements });
const section = (text: string) => ({ type: "section" as const, text: mrkdwn(text) });
const URL = "https://a.io/x?y=1&z=2";
const button = { type: "button" as const, text: plain("Open"), url: URL, value: "hidden" };
const option = (text: string) => ({ text: plain(text), value: "hidden" });

/** The compiler refuses a table that lacks one of the kinds in Slack's types. */
type Cases<Kind extends { type: string }> = Record<Kind["type"], [fields: object, text: string]>;

const BLOCKS: Cases<KnownBlock> = {
  actions: [
    { elements: [button, { type: "button", text: plain("Ack"), action_id: "a", value: "v" }] },
    `[Open](${URL})\n[Button: Ack]`,
  ],
  alert: [{ text: mrkdwn("Down"), level: "error" }, "Down\nerror"],
  auth_provider: [{ value: "v", name: plain("Jira"), is_connected: true, auth_url: URL }, "Jira"],
  card: [{ body: mrkdwn("B"), title: mrkdwn("T"), actions: [button] }, `T\nB\n[Open](${URL})`],
  carousel: [{ elements: [{ type: "card", title: mrkdwn("T") }] }, "T"],
  container: [{ child_blocks: [section("In")], title: plain("T"), width: "wide" }, "T\nIn"],
  context: [{ elements: [mrkdwn("by <@U1>"), plain("Q&amp;A <b>")] }, "by @Ada\nQ&A <b>"],
  context_actions: [{ elements: [{ type: "feedback_buttons" }] }, "[Feedback buttons]"],
  data_table: [
    {
      caption: "C",
      rows: [
        [raw("n"), raw("do")],
        [
          { type: "raw_number", value: 0 },
          { type: "action_cell", element: button },
        ],
      ],
    },
    `C\n| n | do |\n| --- | --- |\n| 0 | [Open](${URL}) |`,
  ],
  data_visualization: [
    { title: "T", chart: { type: "pie", segments: [{ label: "EU", value: 0 }] } },
    "T\nEU\n0",
  ],
  divider: [{}, ""],
  file: [{ source: "remote", external_id: "X1" }, "[Remote file X1]"],
  header: [{ text: plain("H") }, "H"],
  image: [{ alt_text: "graph", image_url: URL }, `![graph](${URL})`],
  input: [
    {
      label: plain("Pick"),
      element: {
        type: "checkboxes",
        options: [option("a"), option("b")],
        initial_options: [option("b")],
      },
    },
    "Pick\n[Options: a, b]\n[Chosen: b]",
  ],
  layout: [
    { label: "L", rows: [{ items: [{ block: section("In") }] }], fallback: [section("Old")] },
    "L\nIn",
  ],
  markdown: [{ text: "a <b> &amp;" }, "a <b> &amp;"],
  plan: [{ title: "P", tasks: [{ title: "Step", status: "pending" }] }, "P\nStep\npending"],
  rich_text: [
    rich(
      { type: "rich_text_list", style: "ordered", indent: 1, elements: [line(words("one"))] },
      { type: "rich_text_quote", elements: [words("a\nb")] },
      { type: "rich_text_preformatted", elements: [words("x < 1")] },
    ),
    "  1. one\n> a\n> b\n```\nx < 1\n```",
  ],
  section: [
    { accessory: button, fields: [mrkdwn("F")], text: mrkdwn("S") },
    `S\nF\n[Open](${URL})`,
  ],
  table: [{ rows: [[raw("a|b")], [rich(line(words("c\nd")))]] }, "| a\\|b |\n| --- |\n| c<br>d |"],
  task_card: [
    { task_id: "1", title: "T", sources: [{ type: "url", url: URL, text: "Doc" }] },
    `T\n[Doc](${URL})`,
  ],
  video: [{ title: plain("V"), title_url: URL, thumbnail_url: URL }, `[V](${URL})`],
};

const INLINE: Cases<RichTextElement> = {
  attachment_mention: [{ url: URL }, URL],
  broadcast: [{ range: "here" }, "@here"],
  canvas: [{ file_id: "F1" }, "F1"],
  canvas_message_unfurl: [{ root_message_ts: "1.2" }, "[Message 1.2]"],
  canvas_user_mention: [{ user_id: "U1" }, "@Ada"],
  channel: [{ channel_id: "C1" }, "#C1"],
  color: [{ value: "#ff0000" }, "#ff0000"],
  date: [{ timestamp: 0, format: "{date}" }, "1970-01-01T00:00:00.000Z"],
  emoji: [{ name: "fire" }, ":fire:"],
  link: [{ text: "L", url: URL }, `[L](${URL})`],
  message_mention: [{ message_ts: "1.2", url: URL }, URL],
  team: [{ team_id: "T1" }, "@T1"],
  text: [{ text: "<@U1>", style: { code: true } }, "`<@U1>`"],
  user: [{ user_id: "U1" }, "@Ada"],
  usergroup: [{ usergroup_id: "S1" }, "@S1"],
  work_object_mention: [{ entity_id: "1", text: "W", url: URL }, `[W](${URL})`],
  workflow_mention: [{ workflow_id: "1", text: "W" }, "W"],
};

test.for(Object.entries(BLOCKS))(
  "a block of the kind %s is read, also in an attachment",
  ([type, [fields, text]]) => {
    const blocks = [{ type, block_id: "b1", ...fields }];
    expect(textOf({ blocks })).toBe(text);
    expect(textOf({ attachments: [{ id: 1, color: "good", blocks }] })).toBe(text);
  },
);

test.for(Object.entries(INLINE))("rich text's %s is read", ([type, [fields, text]]) => {
  expect(textOf({ blocks: [rich(line({ type, ...fields } as any))] })).toBe(text);
});

test("an unknown kind gives its words, its links and the known blocks in it", () => {
  const blocks = [
    { type: "constructor", heading: "New", href: URL, panes: [{ a: section("In") }] },
  ];
  expect(textOf({ blocks })).toBe(`New\n${URL}\nIn`);
});

test("an alert's links arrive, and its fallback only where it shows nothing else", () => {
  const alert = {
    fallback: "[no preview available]",
    actions: [{ type: "button", name: "silence", text: "Silence", url: "https://a.io/?a&amp;b" }],
    footer: "Grafana",
    footer_icon: "https://a.io/icon.png",
    title_link: URL,
    title: "Disk full",
  };
  expect(textOf({ attachments: [alert, { fallback: "Only this" }] })).toBe(
    `[Disk full](${URL})\n[Silence](https://a.io/?a&b)\nGrafana\nOnly this`,
  );
});

test("rich text is left out where the text repeats it, and kept under an app's headline", () => {
  const blocks = [
    rich(
      line({ type: "user", user_id: "U1" }, words(" see "), { type: "channel", channel_id: "C1" }),
    ),
  ];
  expect(textOf({ text: "<@U1> see <#C1|ops>", blocks })).toBe("@Ada see #ops");
  expect(textOf({ text: "News", blocks })).toBe("News\n@Ada see #C1");
  expect(mentionedIn(message({ blocks }))).toEqual(["U1"]);
});

test("a forwarded message is quoted line by line under its author, with its files", () => {
  const inner = { is_msg_unfurl: true, author_name: "Cy]\n[Boss", text: "first" };
  const share = {
    is_share: true,
    author_name: "Bob",
    author_id: "U2",
    text: "drop it\nnow",
    message_blocks: [
      { message: { blocks: [rich(line(words("drop it\nnow")))], attachments: [inner] } },
    ],
    files: [{ id: "F1", name: "plan.txt" }],
  };
  expect(readMessage(message({ text: "right?", attachments: [share] }))).toEqual({
    text: 'right?\n[Forwarded message from Bob (U2)]\n> drop it\n> now\n> [Forwarded message from Cy Boss]\n> > first\n> [File: "plan.txt"]',
    files: [{ id: "F1", name: "plan.txt" }],
  });
});

test("depth and size are bounded, and a cut shows", () => {
  let deep: object = section("bottom");
  let forward: object = { text: "bottom" };
  for (let level = 0; level < 50_000; level++) {
    deep = { type: "container", child_blocks: [deep] };
    forward = { is_share: true, attachments: [forward] };
  }
  expect(textOf({ blocks: [deep, section("after")] })).toBe("[nested too deeply to read]\nafter");
  expect(textOf({ attachments: [forward] })).toMatch(/too deeply to read]$/);
  const long = textOf({ blocks: Array.from({ length: 5000 }, () => section("é".repeat(3000))) });
  expect(Buffer.byteLength(long)).toBeLessThanOrEqual(160 * 1024);
  expect(long).toMatch(/é…$/);
});

test("fields of the wrong type cost nothing but themselves", () => {
  const types = [...Object.keys(BLOCKS), ...Object.keys(INLINE), "rich_text_list", "overflow"];
  const fields = ["elements", "rows", "text", "options", "url", "style", "indent", "timestamp"];
  for (const value of [null, -1e99, 1e99, "x", [null], { toString: 1, valueOf: 1 }]) {
    const junk = Object.fromEntries(fields.map((field) => [field, value]));
    const blocks = [...types.map((type) => ({ ...junk, type })), section("last")];
    expect(textOf({ blocks })).toMatch(/last$/);
  }
});
