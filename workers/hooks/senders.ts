// The services that send webhooks, and how each proves itself and names its events.

import { isSameSecret } from "../../lib/crypto/hash.ts";
import type { SignedRequest } from "../../lib/crypto/standard-webhooks.ts";
import type { Hmac, Verify } from "../../schema/hooks.ts";
import { MINUTE_MS } from "../../schema/time.ts";
import { type HookEvent, textAt, valueAt } from "./event.ts";
import {
  hasBearer,
  hasHmac,
  hasStandardSignature,
  hasStripeSignature,
  stripeValues,
} from "./signatures.ts";

/** Bounds the time in which a captured request could be sent again. */
const MAX_AGE_MS = 5 * MINUTE_MS;

/** All that differs from one kind of sender to the next. */
export interface Sender {
  /** The header that proves who sent a request. */
  proofHeader: string;
  isGenuine(request: SignedRequest, secret: string): boolean | Promise<boolean>;
  /** Only a time that is signed is checked: a replay could change any other. */
  isFresh?(event: HookEvent, headers: Headers): boolean;
  /** The path of the sender's own id for a delivery. */
  idPath?: string;
  /** What an event shares with its redeliveries, and a replay cannot change. By default, the body. */
  identity?(event: HookEvent): string | undefined;
  /** Set where an event without an identity may have the very body of an earlier one. */
  mayRecur?: true;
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

/** Standard Webhooks, under its own header names or under Svix's. */
function signsStandard(family: "webhook" | "svix"): Sender {
  return {
    proofHeader: `${family}-signature`,
    isGenuine: (request, secret) => hasStandardSignature(request, secret, family),
    isFresh: ({ headers }) => isWithin(MAX_AGE_MS, Number(headers[`${family}-timestamp`]) * 1000),
    idPath: `$headers.${family}-id`,
    identity: ({ headers }) => headers[`${family}-id`],
    kindPath: "type",
  };
}

/** For a sender that shows its secret, and signs nothing. */
const BY_IDEMPOTENCY_KEY: Partial<Sender> = {
  idPath: "$headers.idempotency-key",
  identity: ({ headers }) => headers["idempotency-key"],
  mayRecur: true,
};

const SENDERS: Record<Exclude<Verify, Hmac>, Sender | Sender[]> = {
  github: {
    ...signsBody("x-hub-signature-256", { prefix: "sha256=" }),
    idPath: "$headers.x-github-delivery",
    kindPath: "$headers.x-github-event",
    isPing: ({ headers }) => headers["x-github-event"] === "ping",
  },
  standard: [signsStandard("webhook"), signsStandard("svix")],
  sentry: {
    ...signsBody("sentry-hook-signature"),
    idPath: "$headers.request-id",
    kindPath: "$headers.sentry-hook-resource",
  },
  linear: {
    ...signsBody("linear-signature"),
    isFresh: (event) => isWithin(MINUTE_MS, Number(valueAt(event, "webhookTimestamp"))),
    idPath: "$headers.linear-delivery",
    // The timestamp is of the attempt, so a retry need not have the same body.
    identity: ({ payload }) => JSON.stringify({ ...Object(payload), webhookTimestamp: undefined }),
    kindPath: "type",
    status: 200,
  },
  stripe: {
    proofHeader: "stripe-signature",
    isGenuine: hasStripeSignature,
    isFresh: (_event, headers) =>
      isWithin(MAX_AGE_MS, Number(stripeValues(headers, "t")[0]) * 1000),
    // Not the body, which counts the deliveries that are still pending.
    idPath: "id",
    identity: (event) => textAt(event, "id"),
    kindPath: "type",
  },
  gitlab: [
    {
      ...BY_IDEMPOTENCY_KEY,
      proofHeader: "x-gitlab-token",
      isGenuine: ({ headers }, secret) => isSameSecret(headers.get("x-gitlab-token") ?? "", secret),
      kindPath: "object_kind",
    },
    { ...signsStandard("webhook"), kindPath: "object_kind" },
  ],
  bearer: { ...BY_IDEMPOTENCY_KEY, proofHeader: "authorization", isGenuine: hasBearer },
};

/** The senders that a hook takes. Some services prove themselves in more than one way. */
export function sendersFor(verify: Verify): Sender[] {
  return typeof verify === "string"
    ? [SENDERS[verify]].flat()
    : [{ ...signsBody(verify.header.toLowerCase(), verify), mayRecur: true }];
}
