// Asks the collector with an export that holds no span, which leaves nothing in anyone's traces.

import { displayUrl } from "../../../lib/text/redact.ts";
import { collectorUrl, sendToCollector } from "../../../lib/traces/collector.ts";
import type { Check } from "../../../schema/checks.ts";
import type { Settings } from "../../../schema/settings.ts";

/** Someone is waiting for the answer, however long an export may take. */
const MAX_WAIT_MS = 10_000;

const HEADERS_ADVICE = "Check OTEL_EXPORTER_OTLP_HEADERS.";
const URL_ADVICE =
  "Check the address. Dunlin adds /v1/traces to OTEL_EXPORTER_OTLP_ENDPOINT, and follows no redirect.";

/** By the answer's status. A warning is for a collector that may well take real traces. */
const FINDINGS: Record<number, [Check["status"], advice: string]> = {
  400: [
    "warning",
    "It may only dislike a request without spans. Send a message, and look for its trace.",
  ],
  401: ["failed", HEADERS_ADVICE],
  403: ["failed", HEADERS_ADVICE],
  415: [
    "failed",
    "It must take OTLP as JSON. If it cannot, put an OpenTelemetry Collector in front of it.",
  ],
  429: ["warning", "It is over its rate limit, so traces wait."],
};

export async function checkCollector(settings: Settings): Promise<Check> {
  const name = "traces";
  const url = collectorUrl(settings);
  if (!url) {
    const message = "Tracing is off. To turn it on, set OTEL_EXPORTER_OTLP_ENDPOINT.";
    return { name, status: "skipped", message };
  }
  const OTEL_EXPORTER_OTLP_TIMEOUT = Math.min(settings.OTEL_EXPORTER_OTLP_TIMEOUT, MAX_WAIT_MS);
  const startedAt = Date.now();
  const answer = await sendToCollector(
    { url, settings: { ...settings, OTEL_EXPORTER_OTLP_TIMEOUT } },
    { resourceSpans: [] },
  );
  const collector = `Tracing is on, and ${displayUrl(url)}`;
  if (answer.outcome === "accepted")
    return {
      name,
      status: "ok",
      message: `${collector} answered in ${Date.now() - startedAt} ms.`,
    };

  const error = answer.error.replace(/\.$/, "");
  if (answer.status === undefined) {
    const advice =
      "Check that it is running, and that this is its HTTP port (4318), not its gRPC port.";
    return { name, status: "failed", message: `${collector} did not answer (${error}). ${advice}` };
  }
  const [status, advice] = FINDINGS[answer.status] ?? [
    "failed",
    answer.status >= 500 ? "Check the collector's own log." : URL_ADVICE,
  ];
  return { name, status, message: `${collector} answered ${error}. ${advice}` };
}
