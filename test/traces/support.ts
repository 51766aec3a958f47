import { randomBytes } from "node:crypto";
import * as conventions from "@opentelemetry/semantic-conventions/incubating";
import { expect } from "vitest";
import { useCollector } from "../support/collector.ts";
import { useDunlin } from "../support/dunlin.ts";

export const TOKEN = "collector-token-planted";

/** A span of the caller's. */
export function callerSpan() {
  const [traceId, spanId] = [16, 8].map((bytes) => randomBytes(bytes).toString("hex"));
  const context = { traceparent: `00-${traceId}-${spanId}-01`, tracestate: "shop=1" };
  return { traceId, spanId, context };
}

export const named = (spans: any[], name: string) => spans.find((span) => span.name === name);

const isTurn = ({ name }) => name.startsWith("invoke_agent");

/** Every name that is not Dunlin's own must be one that OpenTelemetry's package has. */
export function unknownNames(spans: any[]) {
  const valuesOf = (prefix: string): unknown[] =>
    Object.entries(conventions).flatMap(([name, value]) =>
      name.startsWith(prefix) ? [value] : [],
    );
  // The GenAI conventions renamed cache_creation after they had moved out of that package.
  const known = [...valuesOf("ATTR_"), "gen_ai.usage.cache_write.input_tokens"];
  return spans.flatMap(({ attributes, resource }) => [
    ...Object.keys({ ...attributes, ...resource }).filter(
      (key) => !key.startsWith("dunlin.") && !known.includes(key),
    ),
    ...["gen_ai.operation.name", "gen_ai.provider.name", "mcp.method.name"].flatMap((key) => {
      const values = valuesOf(`${key.replaceAll(".", "_").toUpperCase()}_VALUE_`);
      return key in attributes && !values.includes(attributes[key]) ? attributes[key] : [];
    }),
  ]);
}

/** A deployment that sends its traces to a collector, for all the tests of a file. */
export function useTracing() {
  const collector = useCollector();
  const world = useDunlin(() => ({
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_EXPORTER_OTLP_HEADERS: `Authorization=Bearer%20${TOKEN}`,
    OTEL_SERVICE_NAME: "help-desk",
  }));

  /** The spans of a trace, once that many of its turns have arrived. */
  async function arrived(traceId: string, turns = 1) {
    await expect.poll(() => collector.of(traceId).filter(isTurn).length).toBe(turns);
    return collector.of(traceId);
  }

  async function traceOfRun(runId: string) {
    return arrived((await world.admin.run(runId)).summary.trace.trace_id);
  }

  return { collector, world, arrived, traceOfRun };
}
