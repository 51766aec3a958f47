// Turns all that a Slack message shows into Markdown for the model: its text, blocks and
// attachments. Slack keeps adding kinds of block, so every field is read unless it is known to be
// machinery, and only the kinds whose layout carries meaning have a writer of their own.

import { clip, preview } from "../../lib/text/text.ts";
import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import { SlackFile, type SlackMessage } from "../../schema/slack-payloads.ts";
import { type Labels, toPlainText, unescapeText } from "./markup.ts";

/** With the transcript and the files, this stays within what a chat's message may hold. */
const MAX_TEXT_BYTES = 160 * 1024;
/** Slack's own layouts need under half of this. Each level costs stack, and may add a quote mark. */
const MAX_DEPTH = 32;
/** Slack's own limit. Without one, a single number could ask for any amount of space. */
const MAX_LIST_INDENT = 8;

/** Fields that a reader does not see. */
const MACHINERY = new RegExp(
  [
    "^(type|id|ts|style|color|source|confirm|workflow|fallback|filter|mrkdwn_in|subtype|team)$",
    "^(width|grid_lines|column_settings|dispatch_action_config|accessibility_label)$",
    "^(auth_url|disconnect_url|original_url|channel_team|video_html)$",
    "^(positive|negative)_button$",
    "(_ids?|_ts|_alignment)$|icon|^thumb",
  ].join("|"),
);
/** The order in which Slack shows fields, which its JSON does not keep. Others come after these. */
const READING_ORDER = [
  "pretext",
  "service_name",
  "author_name",
  "title",
  "rich_text_title",
  "subtitle",
  "label",
  "name",
  "text",
  "body",
  "value",
  "description",
  "fields",
  "blocks",
];
/** A field that is shown as a link, and the field with its address. */
const LINKED = { title: ["title_link", "title_url"], author_name: ["author_link"], text: ["url"] };
const MARKS = { code: "`", bold: "**", italic: "_", strike: "~~" };

interface Reader {
  labels: Labels;
  /** The files of forwarded messages. */
  files: SlackFile[];
  /** How many more characters are worth reading. */
  room: number;
  depth: number;
}

type Writer = (node: JsonObject, reader: Reader) => string;

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function objectsIn(value: unknown): JsonObject[] {
  return listOf(value).filter(isJsonObject);
}

/** A string or a number as it stands, with no markup read in it. */
function literal(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

function lines(parts: string[]): string {
  return parts.filter((part) => part.trim()).join("\n");
}

function link(label: string, url: unknown): string {
  const address = unescapeText(literal(url));
  return label && address && label !== address ? `[${label}](${address})` : label || address;
}

function quoted(text: string): string {
  return text.trimEnd().replace(/^/gm, "> ");
}

function timeOf(seconds: unknown): string {
  return (typeof seconds === "number" && new Date(seconds * 1000).toJSON()) || "";
}

/** Any value at all. Every writer comes back here for its children, so the limits hold for all. */
function read(value: unknown, reader: Reader, writer?: Writer): string {
  if (reader.room <= 0) return "";
  if (reader.depth >= MAX_DEPTH) return "[nested too deeply to read]";
  const { room } = reader;
  let text = "";
  reader.depth++;
  if (typeof value === "string") text = toPlainText(value, reader.labels);
  else if (Array.isArray(value)) text = lines(value.map((item) => read(item, reader, writer)));
  else if (isJsonObject(value))
    text = (writer ?? WRITERS.get(literal(value.type)) ?? writeFields)(value, reader);
  reader.depth--;
  reader.room = room - text.length;
  return text;
}

function rank(field: string): number {
  return READING_ORDER.includes(field) ? READING_ORDER.indexOf(field) : READING_ORDER.length;
}

/** For attachments, and for every kind that has no writer, known or not. */
function writeFields(node: JsonObject, reader: Reader): string {
  const addresses = new Map(
    Object.entries(LINKED).flatMap(([field, names]) =>
      names.filter((name) => node[field] && node[name]).map((name) => [field, name] as const),
    ),
  );
  const linked = [...addresses.values()];
  const shown = Object.keys(node)
    .filter((field) => !MACHINERY.test(field) && !linked.includes(field))
    .toSorted((a, b) => rank(a) - rank(b))
    .map((field) => {
      const value = node[field];
      if (field === "value" && typeof value === "number") return String(value);
      const text = read(value, reader, FIELD_WRITERS.get(field));
      const address = addresses.get(field);
      return address ? link(text, node[address]) : text;
    });
  return lines([...new Set(shown)]) || read(node.fallback, reader);
}

/** A control's `value` is for its app. */
function writeControl({ value, ...node }: JsonObject, reader: Reader): string {
  const { name, ...rest } = node;
  const text = writeFields(typeof name === "string" ? rest : node, reader);
  return node.url || node.type !== "button" ? text : `[Button: ${text}]`;
}

function writeChoices(node: JsonObject, reader: Reader): string {
  const { options, option_groups, initial_option, initial_options, selected_options, ...rest } =
    node;
  const names = (list: unknown[]): string =>
    list.map((option) => read(option, reader, writeControl).replaceAll("\n", ": ")).join(", ");
  const grouped = objectsIn(option_groups).flatMap((group) => listOf(group.options));
  const offered = names([...listOf(options), ...grouped]);
  const chosen = names([initial_option ?? initial_options ?? selected_options ?? []].flat());
  return lines([
    writeControl(rest, reader),
    offered && `[Options: ${offered}]`,
    chosen && `[Chosen: ${chosen}]`,
  ]);
}

function writeInline({ elements }: JsonObject, reader: Reader): string {
  return listOf(elements)
    .map((element) => read(element, reader))
    .join("");
}

function writeStyled({ text, style }: JsonObject): string {
  const words = literal(text);
  const marks = Object.entries(MARKS).filter(([name]) => isJsonObject(style) && style[name]);
  return words.trim() ? marks.reduce((inner, [, mark]) => mark + inner + mark, words) : words;
}

function writeList({ elements, style, indent, offset }: JsonObject, reader: Reader): string {
  const margin = "  ".repeat(Math.max(0, Math.min(Number(literal(indent)) || 0, MAX_LIST_INDENT)));
  const items = listOf(elements).map((item, index) => {
    const mark = style === "ordered" ? `${index + 1 + (Number(literal(offset)) || 0)}.` : "-";
    const text = read(item, reader);
    return text && `${margin}${mark} ${text}`;
  });
  return lines(items);
}

function writeTable({ caption, rows }: JsonObject, reader: Reader): string {
  const cellOf = (cell: unknown): string =>
    read(cell, reader).trim().replaceAll("|", "\\|").replace(/\r?\n/g, "<br>");
  const title = read(caption, reader);
  const [head = [], ...body] = listOf(rows).map((row) => listOf(row).map(cellOf));
  const table = head.length + body.length > 0 ? [head, head.map(() => "---"), ...body] : [];
  return lines([title, ...table.map((cells) => `| ${cells.join(" | ")} |`)]);
}

function writeImage(
  { title, alt_text, image_url, slack_file }: JsonObject,
  reader: Reader,
): string {
  const name = [...new Set([read(title, reader), literal(alt_text)])].filter(Boolean).join(": ");
  const url = literal(image_url ?? (isJsonObject(slack_file) ? slack_file.url : ""));
  return url ? `![${name}](${url})` : `[Image: ${name}]`;
}

function writeFile({ name }: { name?: unknown }): string {
  return `[File: ${JSON.stringify(preview(literal(name)))}]`;
}

/** Someone else's words, which must not pass for the sender's. */
function writeForwarded(node: JsonObject, reader: Reader): string {
  const name = preview(literal(node.author_name || node.author_subname).replace(/[[\]()]/g, " "));
  const id = preview(literal(node.author_id));
  const author = name && id ? `${name} (${id})` : name || id || "someone";
  const source = node.from_url ? `, at ${preview(literal(node.from_url))}` : "";

  const originals = objectsIn(node.message_blocks).map(({ message }) => message);
  const parts = [node, ...originals.filter(isJsonObject)];
  const all = (field: string): unknown[] => parts.flatMap((part) => listOf(part[field]));
  const files = all("files").flatMap((file) => SlackFile.safeParse(file).data ?? []);
  reader.files.push(...files);
  const { title, title_link, fields, image_url } = node;
  const message = { text: node.text, blocks: all("blocks"), attachments: all("attachments") };
  const body = lines([
    writeFields({ title, title_link }, reader),
    writeMessage(message, reader),
    writeFields({ fields, image_url }, reader),
    ...files.map(writeFile),
  ]);
  return `[Forwarded message from ${author}${source}]\n${quoted(body || read(node.fallback, reader))}`;
}

function writeAttachment(node: JsonObject, reader: Reader): string {
  if (node.is_share || node.is_msg_unfurl) return writeForwarded(node, reader);
  const { from_url, ...rest } = node;
  return writeFields(rest.title_link ? rest : node, reader);
}

function mention(sign: string, field: string): Writer {
  return (node, reader) => read(`<${sign}${literal(node[field])}>`, reader);
}

function each(types: string[], writer: Writer): [string, Writer][] {
  return types.map((type) => [type, writer]);
}

/** For the things that have no `type`, by the field that lists them. */
const FIELD_WRITERS = new Map<string, Writer>([
  ["attachments", writeAttachment],
  ["files", writeFile],
]);

const WRITERS = new Map<string, Writer>([
  ...each(["text", "raw_text", "markdown"], writeStyled),
  ["plain_text", ({ text }) => unescapeText(literal(text))],
  ["raw_number", ({ text, value }) => literal(text) || literal(value)],
  ...each(["table", "data_table"], writeTable),
  ["image", writeImage],
  ["file", ({ external_id }) => `[Remote file ${literal(external_id)}]`],
  ...each(["button", "icon_button", "auth_provider"], writeControl),
  ["feedback_buttons", () => "[Feedback buttons]"],
  ...each(["select", "static_select", "multi_static_select", "overflow"], writeChoices),
  ...each(["external_select", "multi_external_select"], writeChoices),
  ...each(["checkboxes", "radio_buttons"], writeChoices),
  ["datetimepicker", ({ initial_date_time }) => timeOf(initial_date_time)],

  ["rich_text_section", writeInline],
  ["rich_text_list", writeList],
  ["rich_text_quote", (node, reader) => quoted(writeInline(node, reader))],
  ["rich_text_preformatted", (node, reader) => `\`\`\`\n${writeInline(node, reader)}\n\`\`\``],
  ...each(
    ["link", "canvas", "message_mention", "attachment_mention"],
    ({ text, label, url, file_id, message_ts }) =>
      link(literal(text ?? label), url) || literal(file_id ?? message_ts),
  ),
  ["canvas_message_unfurl", ({ root_message_ts }) => `[Message ${literal(root_message_ts)}]`],
  ...each(["user", "canvas_user_mention"], mention("@", "user_id")),
  ["usergroup", mention("!", "usergroup_id")],
  ["team", mention("!", "team_id")],
  ["broadcast", mention("!", "range")],
  ["channel", mention("#", "channel_id")],
  ["emoji", ({ name }) => `:${literal(name)}:`],
  ["date", ({ timestamp, fallback, url }) => link(timeOf(timestamp) || literal(fallback), url)],
]);

function wordsIn(text: string): string[] {
  // Slack numbers the items of a nested list with letters.
  return text.replace(/^ *\d+\. /gm, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A person's `text` repeats their rich text, while an app's may be only a headline for it. */
function writeMessage(
  message: { text: unknown; blocks?: unknown[]; attachments?: unknown[] },
  reader: Reader,
  opening = message.text,
): string {
  const markup = literal(message.text);
  const said = new Set(wordsIn(`${markup} ${toPlainText(markup, reader.labels)}`));
  const text = read(opening, reader);
  const blocks = objectsIn(message.blocks).map((block) => {
    const { room } = reader;
    const shown = read(block, reader);
    const isRepeat =
      block.type === "rich_text" && markup !== "" && wordsIn(shown).every((word) => said.has(word));
    if (isRepeat) reader.room = room;
    return isRepeat || shown === text ? "" : shown;
  });
  return lines([text, ...blocks, read(message.attachments, reader, writeAttachment)]);
}

/**
 * What a message says, and its files with those of the messages that it forwards. `opening` is
 * written in place of the message's own `text`.
 */
export function readMessage(
  message: SlackMessage,
  labels: Labels = new Map(),
  opening = message.text,
): { text: string; files: SlackFile[] } {
  const reader: Reader = { labels, files: [], room: MAX_TEXT_BYTES + 1, depth: 0 };
  const text = clip(writeMessage(message, reader, opening), MAX_TEXT_BYTES);
  const files = [...(message.files ?? []), ...reader.files];
  return { text, files: [...new Map(files.map((file) => [file.id ?? file, file])).values()] };
}

/** Everyone whom a message mentions, wherever in it. */
export function mentionedIn(message: SlackMessage): string[] {
  const ids: string[] = [];
  readMessage(message, { get: (id) => void ids.push(id) });
  return ids;
}
