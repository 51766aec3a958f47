import { parseJsonBody } from "../../lib/http/input.ts";
import { decodeText } from "../../lib/text/text.ts";

/** What templates and conditions can read of a request. */
export interface HookEvent {
  payload: unknown;
  /** By lower-case name. */
  headers: Record<string, string>;
}

/** Credentials, also those that a proxy adds on the way. */
const SECRET_HEADER = /authorization|cookie|signature|secret|token|api-?key|^cf-access-/;

export function visibleHeaders(
  headers: Iterable<[string, string]>,
  senders: { proofHeader: string }[],
): HookEvent["headers"] {
  return Object.fromEntries(
    Array.from(headers, ([name, value]) => [name.toLowerCase(), value] as const).filter(
      ([name]) =>
        !senders.some(({ proofHeader }) => name === proofHeader) && !SECRET_HEADER.test(name),
    ),
  );
}

/** Keeps the digits of an id that is too long for a number, which would round it to another's. */
function keepLongIntegers(_key: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source ?? "";
  return /^-?\d+$/.test(source) && !Number.isSafeInteger(value) ? source : value;
}

function parseJsonPayload(text: string): unknown {
  const payload = parseJsonBody(text);
  return /\d{16}/.test(text) ? JSON.parse(text, keepLongIntegers) : payload;
}

/** Senders that predate UTF-8 mostly mean this by their bytes. */
export function decodeBody(body: Uint8Array): string {
  return decodeText(body) ?? new TextDecoder("windows-1252").decode(body);
}

/** Reads JSON, a form, a form with JSON in its field `payload` as GitHub sends it, or plain text. */
export function parsePayload(text: string, contentType: string): unknown {
  if (/json/i.test(contentType)) return parseJsonPayload(text);
  // curl calls JSON a form, and fetch calls it plain text, unless they are told otherwise.
  if (/^\s*(\{|\[\s*[{"[\]]|$)/.test(text)) return parseJsonPayload(text);
  if (!/x-www-form-urlencoded/i.test(contentType)) return text;
  const fields = Object.fromEntries(new URLSearchParams(text));
  return fields.payload?.startsWith("{") ? parseJsonPayload(fields.payload) : fields;
}

function follow(value: unknown, steps: string[]): unknown {
  const [step, ...rest] = steps;
  if (step === undefined) return value;
  if (typeof value !== "object" || value === null) return undefined;
  if (step === "*") {
    const found = Object.values(value).flatMap((child) => follow(child, rest) ?? []);
    return found.length > 0 ? found : undefined;
  }
  // A name may hold dots itself, as the label `app.kubernetes.io/name` does.
  for (let length = 1; length <= steps.length; length++) {
    const name = steps.slice(0, length).join(".");
    if (!Object.hasOwn(value, name)) continue;
    const found = follow(Reflect.get(value, name), steps.slice(length));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Says what is wrong with a path, or null if nothing is. */
export function pathProblem(path: string): string | null {
  if (!/^[^\s.{}[\]|]+(\.[^\s.{}[\]|]+)*$/.test(path) || /^[#/]/.test(path))
    return "is not a path such as issue.title, alerts.0.status or labels.*.name";
  if (path.startsWith("$") && !/^\$(payload|headers)(\.|$)/.test(path))
    return "starts with $, which only $payload and $headers do";
  return null;
}

/**
 * Undefined where the event has nothing at that path.
 *
 * @example valueAt(event, "issue.labels.*.name") // ["bug", "urgent"]
 */
export function valueAt({ payload, headers }: HookEvent, path: string): unknown {
  const [root, ...rest] = path.split(".");
  if (root === "$headers")
    return follow(
      headers,
      rest.map((step) => step.toLowerCase()),
    );
  return follow(payload, root === "$payload" ? rest : path.split("."));
}

/** Undefined where there is no path, or no text at it. */
export function textAt(event: HookEvent, path: string | undefined): string | undefined {
  const value = path && valueAt(event, path);
  return typeof value === "string" && value ? value : undefined;
}
