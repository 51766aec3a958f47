import { MAX_ERROR_BYTES } from "../schema/limits.ts";
import type { Settings } from "../schema/settings.ts";
import { describeError, preview } from "./text.ts";

const MARK = "[redacted]";

/** Shorter values, such as `true` or `eu-1`, turn up in honest data, which must stay whole. */
const MIN_LENGTH_IN_DATA = 8;
const MIN_LENGTH_IN_ERRORS = 3;

const URL_USER_INFO = /(https?:\/\/)[^\s/@]{1,512}@/g;
const URL_QUERY = /(https?:\/\/[^\s?"']{1,2048})\?[^\s"']+/g;

/** The ways in which a server is likely to echo a value. */
function spellings(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  return [secret, json, json.replaceAll("/", "\\/"), encodeURIComponent(secret.toWellFormed())];
}

/** Takes known secrets out of text before it reaches a log, a run, a response or a prompt. */
export class Redactor {
  readonly #secrets: string[];

  constructor(secrets: readonly string[]) {
    // Longest first, so that a secret that contains another is removed whole.
    this.#secrets = [...new Set(secrets.flatMap(spellings))].sort((a, b) => b.length - a.length);
  }

  data(text: string): string {
    return this.#remove(text, MIN_LENGTH_IN_DATA);
  }

  /** A JSON value with every string in it redacted. */
  json<T>(value: T): T {
    const text = JSON.stringify(value);
    if (this.data(text) === text) return value;
    return JSON.parse(text, (_key, item: unknown) =>
      typeof item === "string" ? this.data(item) : item,
    ) as T;
  }

  /** One line that is fit to store. It is redacted before it is cut, so no half secret is left. */
  error(error: unknown): string {
    const text = this.#remove(describeError(error), MIN_LENGTH_IN_ERRORS);
    const start = preview(text, MAX_ERROR_BYTES * 4);
    return preview(start.replace(URL_USER_INFO, "$1").replace(URL_QUERY, "$1"), MAX_ERROR_BYTES);
  }

  #remove(text: string, minLength: number): string {
    return this.#secrets
      .filter((secret) => secret.length >= minLength)
      .reduce((rest, secret) => rest.replaceAll(secret, MARK), text);
  }
}

/** The deployment's own secrets. A stand-in key such as `ollama` is a word, not a secret. */
export function secretsOf(settings: Settings): string[] {
  const named = Object.entries(settings).filter(([name]) => /_(TOKEN|KEY|SECRET)$/.test(name));
  return [...named.map(([, value]) => value), ...settings.serverSecrets.values()].filter(
    (value): value is string => typeof value === "string" && value.length >= MIN_LENGTH_IN_DATA,
  );
}

const redactors = new WeakMap<Settings, Redactor>();

export function redactorFor(settings: Settings): Redactor {
  const redactor = redactors.get(settings) ?? new Redactor(secretsOf(settings));
  redactors.set(settings, redactor);
  return redactor;
}
