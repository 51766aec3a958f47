// One attempt at posting signed JSON, for callbacks and alerts alike.

import type { Settings } from "../../schema/settings.ts";
import { HOUR_MS } from "../../schema/time.ts";
import { withDeadline } from "../async/deadline.ts";
import { signingSecrets } from "../crypto/callback-secret.ts";
import { standardSignature } from "../crypto/standard-webhooks.ts";
import { basicAuth } from "../http/authorization.ts";
import { fetchGuarded } from "../http/redirects.ts";
import { retryAfter } from "../http/retry-after.ts";
import { USER_AGENT } from "../runtime/version.ts";
import { Redactor } from "../text/redact.ts";
import type { Delivery } from "./channel.ts";

const TIMEOUT_MS = 15_000;
/** A receiver that asks for a longer pause gets this one. */
const MAX_RETRY_AFTER_MS = HOUR_MS;
/** By Standard Webhooks, the one answer that means "stop". */
const GONE = 410;

export interface Recipient {
  url: string;
  /** Whose secret signs. */
  actor: string;
}

interface Message {
  /** The same on every attempt. */
  id: string;
  body: object;
  /** What an error calls the URL, which is itself a secret. */
  field: string;
  signal?: AbortSignal;
}

async function post(settings: Settings, recipient: Recipient, message: Message): Promise<Response> {
  const body = new Uint8Array(new TextEncoder().encode(JSON.stringify(message.body)));
  const headers = new Headers({
    "content-type": "application/json",
    "user-agent": USER_AGENT,
    "webhook-id": message.id,
    "webhook-timestamp": String(Math.floor(Date.now() / 1000)),
  });
  const secrets = await signingSecrets(settings, recipient.actor);
  const signatures = secrets.map((secret) => standardSignature({ headers, body }, secret));
  headers.set("webhook-signature", (await Promise.all(signatures)).join(" "));

  const url = new URL(recipient.url);
  const secretHeaders = basicAuth(url);
  Object.assign(url, { username: "", password: "" });
  const response = await fetchGuarded(
    url,
    { method: "POST", headers, body, signal: message.signal },
    { origin: url.origin, secretHeaders, publicOnly: !settings.ALLOW_PRIVATE_URLS },
  );
  void response.body?.cancel().catch(() => {});
  return response;
}

/** It never throws. A retry has `after_ms` only where the receiver has asked for a pause. */
export async function sendWebhook(
  settings: Settings,
  recipient: Recipient,
  message: Message,
): Promise<Delivery> {
  const { field } = message;
  try {
    const { ok, status, headers } = await withDeadline(
      { ms: TIMEOUT_MS, what: "The request", signal: message.signal },
      (signal) => post(settings, recipient, { ...message, signal }),
    );
    if (ok) return { outcome: "delivered" };
    const error = `${field} answered HTTP ${status}`;
    if (status === GONE) return { outcome: "failed", error: `${error}, which asks for no retry.` };
    const asked = retryAfter(headers);
    return { outcome: "retry", error, after_ms: asked && Math.min(asked, MAX_RETRY_AFTER_MS) };
  } catch (error) {
    // The error for a redirect quotes its path, which often repeats the secret one.
    const redactor = new Redactor([new URL(recipient.url).pathname]);
    const reason = redactor.error(error).replace(/\.$/, "");
    return { outcome: "retry", error: `${field} failed: ${reason}` };
  }
}
