import { MAX_ERROR_BYTES } from "../../schema/limits.ts";
import type { Settings } from "../../schema/settings.ts";
import { describeError, preview } from "./text.ts";

const MARK = "[redacted]";

/** Shorter values, such as `true` or `eu-1`, turn up in honest data, which must stay whole. */
const MIN_LENGTH_IN_DATA = 8;
const MIN_LENGTH_IN_ERRORS = 3;

/** A tool's name, and the items of `required` and `enum`. */
const IDENTIFIER_KEY = /^(name|const|\$ref|\d+)$/;

/** Takes the user info and the query out of every URL. */
function withBareUrls(text: string): string {
  return text.replace(/:\/\/[^\s"]+/g, (url) =>
    url.replace(/:\/\/[^/?#]*@/g, "://").replace(/\?[^']+/g, ""),
  );
}

/** The ways in which a server is likely to echo a value. */
function spellings(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  return [secret, json, json.replaceAll("/", "\\/"), encodeURIComponent(secret.toWellFormed())];
}

/** Longest first, so that a secret that contains another is removed whole. */
function patterns(secrets: readonly string[], minLength: number): string[] {
  return [...new Set(secrets.filter(({ length }) => length >= minLength).flatMap(spellings))].sort(
    (a, b) => b.length - a.length,
  );
}

function remove(text: string, secrets: readonly string[]): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, MARK), text);
}

/** Takes known secrets out of text before it reaches a log, a run, a response or a prompt. */
export class Redactor {
  readonly #inData: string[];
  readonly #inErrors: string[];

  /** `options` are values that are private but may well be ordinary words, such as `production`. */
  constructor(secrets: readonly string[], options: readonly string[] = []) {
    this.#inData = patterns(secrets, MIN_LENGTH_IN_DATA);
    this.#inErrors = patterns([...secrets, ...options], MIN_LENGTH_IN_ERRORS);
  }

  data(text: string): string {
    return remove(text, this.#inData);
  }

  /** A JSON value with its strings redacted, but for those that must go back to the server as they are. */
  json<T>(value: T): T {
    const text = JSON.stringify(value);
    if (this.data(text) === text) return value;
    return JSON.parse(text, (key, item: unknown) =>
      typeof item === "string" && !IDENTIFIER_KEY.test(key) ? this.data(item) : item,
    ) as T;
  }

  /** One line that is fit to store. It is redacted before it is cut, so no half secret is left. */
  error(error: unknown): string {
    const redacted = withBareUrls(remove(describeError(error), this.#inErrors));
    // A control character takes six bytes as JSON, and a run's row has no room for that.
    return preview(redacted.replace(/\p{Cc}+/gu, " "), MAX_ERROR_BYTES).toWellFormed();
  }
}

const CREDENTIAL_NAME = /auth|key|token|secret|pass|cookie|sig|cred|session|code/i;
/** A value of this length counts as a credential, whatever its name. */
const CREDENTIAL_LENGTH = 16;

/** Other headers hold ordinary words, such as `production`, which must stay in results. */
export function isCredential([name, value]: [string, string]): boolean {
  return CREDENTIAL_NAME.test(name) || value.length >= CREDENTIAL_LENGTH;
}

/** A server may echo a token without its scheme. */
export function headerValues(pairs: [string, string][]): string[] {
  return pairs.flatMap(([, value]) => [value, value.replace(/^\S+\s+/, "")]);
}

/** The deployment's own secrets. A stand-in key such as `ollama` is a word, not a secret. */
export function secretsOf(settings: Settings): string[] {
  const named = Object.entries(settings).filter(([name]) =>
    /_(TOKEN|KEY|KEY_PREVIOUS|SECRET)$/.test(name),
  );
  const { ANTHROPIC_HEADERS, OPENAI_HEADERS, GEMINI_HEADERS, COMPATIBLE_HEADERS } = settings;
  const headers = [ANTHROPIC_HEADERS, OPENAI_HEADERS, GEMINI_HEADERS, COMPATIBLE_HEADERS]
    .flatMap((given) => Object.values(given ?? {}))
    // A gateway may echo a token without the scheme in front of it.
    .flatMap((value) => [value, value.replace(/^\w+ +/, "")]);
  const forCollector = [
    settings.OTEL_EXPORTER_OTLP_HEADERS,
    settings.OTEL_EXPORTER_OTLP_TRACES_HEADERS,
  ].flatMap((given) => Object.entries(given ?? {}));
  return [
    ...named.map(([, value]) => value),
    ...headers,
    ...headerValues(forCollector.filter(isCredential)),
    ...settings.serverSecrets.values(),
  ].filter(
    (value): value is string => typeof value === "string" && value.length >= MIN_LENGTH_IN_DATA,
  );
}

const redactors = new WeakMap<Settings, Redactor>();

export function redactorFor(settings: Settings): Redactor {
  const redactor = redactors.get(settings) ?? new Redactor(secretsOf(settings));
  redactors.set(settings, redactor);
  return redactor;
}

/** A URL as it may be shown: without its user info, query and fragment. */
export function displayUrl(url: string): string {
  return url.replace(/[?#].*$/s, "").replace(/(:\/\/)[^/\\]*@/, "$1");
}
