import { formatBytes } from "../../schema/limits.ts";

/** A request that cannot be met, with the status, code and message that its sender gets. */
export class Refusal extends Error {
  override name = "Refusal";
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function notFound(what: string): Refusal {
  return new Refusal(404, "not_found", `There is no such ${what}.`);
}

export function invalid(field: string, problem: string): Refusal {
  return new Refusal(400, "invalid_request", `${field} ${problem}`);
}

export function unauthorized(message: string): Refusal {
  return new Refusal(401, "unauthorized", message);
}

export function forbidden(message: string): Refusal {
  return new Refusal(403, "forbidden", message);
}

/** Not a 403, which its sender would take as final. */
export function rightsUnknown(): Refusal {
  const message = "The database could not say whether you may do this. Try again shortly.";
  return new Refusal(503, "database_unavailable", message);
}

export function tooLarge(what: string, maxBytes: number): Refusal {
  const message = `${what} is larger than the limit of ${formatBytes(maxBytes)}.`;
  return new Refusal(413, "too_large", message);
}

export function conflict(code: string, message: string): Refusal {
  return new Refusal(409, code, message);
}

/** A refusal crosses RPC as a value: a thrown one would lose its class and be logged as a crash. */
export type Answer<T> = { value: T } | { refusal: Pick<Refusal, "status" | "code" | "message"> };

export async function toAnswer<T>(work: () => Promise<T>): Promise<Answer<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { status: error.status, code: error.code, message: error.message } };
  }
}

export async function fromAnswer<T>(pending: Promise<Answer<T>>): Promise<T> {
  const answer = await pending;
  if ("value" in answer) return answer.value;
  throw new Refusal(answer.refusal.status, answer.refusal.code, answer.refusal.message);
}
