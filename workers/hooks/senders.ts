import type { Hmac, Verify } from "../../schema/hooks.ts";
import { MINUTE_MS } from "../../schema/time.ts";
import { type HookEvent, valueAt } from "./event.ts";
import { hasBearer, hasHmac, hasStandardSignature, type SignedRequest } from "./signatures.ts";

/** All that differs from one kind of sender to the next. */
export interface Sender {
  /** The header that proves who sent a request. */
  proofHeader: string;
  isGenuine(request: SignedRequest, secret: string): boolean | Promise<boolean>;
  /** Only a time that is signed is checked: a replay could change any other. */
  isFresh?(event: HookEvent): boolean;
  /** The header with the sender's own id for a delivery. */
  idHeader?: string;
  /** What an event shares with its redeliveries, and a replay cannot change. By default, the body. */
  identity?(event: HookEvent): string | undefined;
  /** The path at which an event says what kind it is. */
  kindPath?: string;
  isPing?(event: HookEvent): boolean;
  /** The status that the sender takes for success, where 202 will not do. */
  status?: number;
}

function signsBody(header: string, format: Partial<Hmac> = {}): Sender {
  const hmac: Hmac = { header, prefix: "", encoding: "hex", ...format };
  return { proofHeader: header, isGenuine: (request, secret) => hasHmac(request, secret, hmac) };
}

/** False for a time that is not a number. */
function isWithin(ms: number, time: number): boolean {
  return Math.abs(Date.now() - time) <= ms;
}

const SENDERS: Record<Exclude<Verify, Hmac>, Sender> = {
  github: {
    ...signsBody("x-hub-signature-256", { prefix: "sha256=" }),
    idHeader: "x-github-delivery",
    kindPath: "$headers.x-github-event",
    isPing: ({ headers }) => headers["x-github-event"] === "ping",
  },
  standard: {
    proofHeader: "webhook-signature",
    isGenuine: hasStandardSignature,
    isFresh: ({ headers }) => isWithin(5 * MINUTE_MS, Number(headers["webhook-timestamp"]) * 1000),
    idHeader: "webhook-id",
    identity: ({ headers }) => headers["webhook-id"],
    kindPath: "type",
  },
  sentry: {
    ...signsBody("sentry-hook-signature"),
    idHeader: "request-id",
    kindPath: "$headers.sentry-hook-resource",
  },
  linear: {
    ...signsBody("linear-signature"),
    isFresh: (event) => isWithin(MINUTE_MS, Number(valueAt(event, "webhookTimestamp"))),
    idHeader: "linear-delivery",
    // The timestamp is of the attempt, so a retry need not have the same body.
    identity: ({ payload }) => JSON.stringify({ ...Object(payload), webhookTimestamp: undefined }),
    kindPath: "type",
    status: 200,
  },
  bearer: {
    proofHeader: "authorization",
    isGenuine: hasBearer,
    idHeader: "idempotency-key",
    identity: ({ headers }) => headers["idempotency-key"],
  },
};

export function senderFor(verify: Verify): Sender {
  return typeof verify === "string"
    ? SENDERS[verify]
    : signsBody(verify.header.toLowerCase(), verify);
}
