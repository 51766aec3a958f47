import { route } from "../../../lib/http/route.ts";
import { displayUrl } from "../../../lib/text/redact.ts";
import { collectorUrl } from "../../../lib/traces/collector.ts";
import { serviceName } from "../../../lib/traces/otlp.ts";
import { TracingStatus } from "../../../schema/traces.ts";
import { checkCollector } from "./check.ts";

export const tracingRoute = route({
  method: "GET",
  path: "/api/tracing",
  access: "admin",
  summary: "Say whether tracing is on, and ask the collector whether it takes traces",
  response: TracingStatus,
  async handle({ settings }) {
    const url = collectorUrl(settings);
    return {
      endpoint: url ? displayUrl(url) : null,
      service_name: serviceName(settings),
      content: settings.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT,
      collector: await checkCollector(settings),
    };
  },
});
