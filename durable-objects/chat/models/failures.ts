import { backoff, jitter } from "../../../lib/deadline.ts";
import { retryAfter } from "../../../lib/http/retry-after.ts";
import type { Redactor } from "../../../lib/redact.ts";
import { describeError, parseJson } from "../../../lib/text.ts";
import { isJsonObject } from "../../../schema/common.ts";
import type { TurnError } from "../../../schema/runs.ts";
import { splitModel } from "../../../schema/settings.ts";

/** A provider's failure, with the status that it gave or, for one that we found, would have given. */
export class ProviderError extends Error {
  override name = "ProviderError";

  constructor(
    message: string,
    readonly status?: number,
    readonly answer?: { body: unknown; headers?: Headers },
  ) {
    super(message);
  }
}

export function endedEarly(): ProviderError {
  return new ProviderError("The stream ended before the reply was complete");
}

export interface Failure {
  kind: "transient" | "overflow" | "too_large" | "refused" | "auth" | "not_found" | "quota";
  /** Redacted and cut, to be shown and stored. */
  message: string;
  /** All that the provider said, to find the cause in. It is never shown. */
  text: string;
  retryAfterMs?: number;
}

const OVERFLOW =
  /context[ _](?:length|window|size)|prompt is too long|too many (?:input )?tokens|input (?:is )?too long|token count.{0,40}exceeds|reduce the length/i;
const QUOTA = /insufficient_quota|credit balance|insufficient (?:balance|credits)|billing_error/i;
const BAD_KEY = /api key not valid|API_KEY_INVALID|authentication_error|invalid_api_key/i;
/** An error inside a stream has no status, only its type. */
const REFUSED_IN_STREAM = /invalid_request|invalid_prompt/i;

function kindOf(status: number | undefined, text: string): Failure["kind"] {
  if (status === 402 || QUOTA.test(text)) return "quota";
  if (status === 408 || status === 409 || status === 429) return "transient";
  if (OVERFLOW.test(text)) return "overflow";
  if (status === 413) return "too_large";
  if (status === 401 || status === 403 || BAD_KEY.test(text)) return "auth";
  if (status === 404) return "not_found";
  if (status === undefined) return REFUSED_IN_STREAM.test(text) ? "refused" : "transient";
  return status >= 500 ? "transient" : "refused";
}

/** Digs the sentence for people out of an error body, wherever this provider puts it. */
function sentenceIn(body: unknown): string | undefined {
  if (typeof body === "string")
    return sentenceIn(/^\s*[[{]/.test(body) ? parseJson(body) : undefined) ?? body;
  if (Array.isArray(body)) return sentenceIn(body[0]);
  return isJsonObject(body)
    ? sentenceIn(body.error ?? body.errors ?? body.message ?? body.detail ?? body.description)
    : undefined;
}

/** Reads an error of a provider, of the network, or of our own. */
export function readFailure(error: unknown, redactor: Redactor): Failure {
  const { status, answer } = error instanceof ProviderError ? error : {};
  const { body, headers } = answer ?? {};
  const sentence = sentenceIn(body) ?? describeError(error);
  const text = `${sentence} ${JSON.stringify(body ?? "")}`;
  const message = redactor.error(body && status ? `HTTP ${status}: ${sentence}` : sentence);
  return { kind: kindOf(status, text), message, text, retryAfterMs: retryAfter(headers) };
}

/** The pause after the nth transient failure in a row. */
export function retryDelay(failure: Failure, failures: number): number {
  return failure.retryAfterMs ?? jitter(backoff(failures, { first: 500, max: 30_000 }));
}

const KEY_SETTINGS: Record<string, string> = {
  anthropic: "ANTHROPIC_API_KEY",
  openai: "OPENAI_API_KEY",
  google: "GEMINI_API_KEY",
  compatible: "COMPATIBLE_API_KEY",
};

export function toTurnError({ kind, message }: Failure, model: string): TurnError {
  const key = KEY_SETTINGS[splitModel(model)?.provider ?? ""] ?? "the account's access to it";
  const errors: Record<Failure["kind"], [TurnError["kind"], string]> = {
    auth: ["model_auth", `The provider of ${model} refused access. Check ${key}.`],
    not_found: [
      "model_not_found",
      `The model ${model} was not found. Check its name and the provider's settings.`,
    ],
    quota: [
      "model_quota",
      `The account for ${model} is out of quota. Add credit or change the model.`,
    ],
    overflow: [
      "context_overflow",
      `The request does not fit ${model}. Shorten the message or the system prompt.`,
    ],
    too_large: ["context_overflow", `The request is larger than the endpoint of ${model} takes.`],
    refused: [
      "model_refused",
      `${model} refused the request. Edit the message or change the model.`,
    ],
    transient: [
      "model_unavailable",
      `${model} is not answering. Retry later, or check the provider's address.`,
    ],
  };
  const [errorKind, advice] = errors[kind];
  return { kind: errorKind, message: `${advice} (${message})` };
}
