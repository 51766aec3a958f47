// The values of the OTEL_ settings, written as OpenTelemetry's own SDKs take them.

import * as z from "zod";

export const CollectorUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https URL", abort: true })
  .refine((text) => {
    const { username, password } = new URL(text);
    return !username && !password;
  }, "must have no user or password in it. Give credentials in OTEL_EXPORTER_OTLP_HEADERS");

function readPair(text: string): [string, string] {
  const [name = "", ...value] = text.split("=");
  if (!name.trim() || value.length === 0) throw new Error("It is no pair");
  return [decodeURIComponent(name.trim()), decodeURIComponent(value.join("=").trim())];
}

/** `read` throws if the pairs will not do. */
function pairs(
  example: string,
  read: (given: [string, string][]) => Iterable<[string, string]>,
): z.ZodType<Record<string, string>, string> {
  return z.string().transform((text, context) => {
    try {
      const given = text.split(",").filter((part) => part.trim());
      return Object.fromEntries(read(given.map(readPair)));
    } catch {
      context.addIssue(
        `must be percent-encoded name=value pairs between commas, such as ${example}`,
      );
      return z.NEVER;
    }
  });
}

export const CollectorHeaders = pairs("authorization=Bearer%20KEY", (given) => new Headers(given));
export const ResourceAttributes = pairs("deployment.environment.name=staging", (given) => given);

/** Instrumentations take either a switch or a place for the content. Dunlin sends only spans. */
export const CaptureContent = z.stringbool({
  truthy: ["on", "true", "1", "span_only", "span_and_event"],
  falsy: ["off", "false", "0", "no_content", "event_only"],
  error: "must be on or off (or true, false, SPAN_ONLY, NO_CONTENT)",
});

export const Sampler = z.enum(
  ["always_on", "parentbased_always_on"],
  "must be always_on or parentbased_always_on. To keep only a share of traces, sample in the collector",
);
