import { addUsage, noUsage, type Run, USAGE_FIELDS, type Usage } from "../../schema/runs.ts";
import { type Bill, type ModelUsage, type Price, tokensOf } from "../../schema/usage.ts";

export type Prices = ReadonlyMap<string, Price>;

/**
 * Splits `total` by model. `known` says what some models used, and whatever that leaves
 * unexplained goes to `model`. Models that used nothing are left out.
 */
export function splitByModel(total: Usage, known: ModelUsage[], model: string): ModelUsage[] {
  const rest = { model, ...noUsage() };
  addUsage(rest, total);
  const others = new Map<string, ModelUsage>();
  for (const part of known.filter((part) => part.model !== model)) {
    const sum = others.get(part.model) ?? { model: part.model, ...noUsage() };
    others.set(part.model, sum);
    addUsage(sum, part);
    for (const name of USAGE_FIELDS) rest[name] = Math.max(0, rest[name] - part[name]);
  }
  return [rest, ...others.values()].filter((part) => tokensOf(part) > 0);
}

/** A run has more than one model if it fell back to another on the way. */
export function usageOfRun({
  summary,
  timeline,
  model,
}: Pick<Run, "timeline" | "model"> & { summary: Usage }): ModelUsage[] {
  const steps = timeline.flatMap(({ kind, name, status, usage }) =>
    kind === "model" && status !== "in_progress" && usage ? { model: name, ...usage } : [],
  );
  return splitByModel(summary, steps, model);
}

/** Rounds away the noise of binary fractions. */
function dollars(amount: number): number {
  return Number(amount.toFixed(10));
}

function costOf(usage: Usage, price: Price): number {
  const { input_tokens, output_tokens, cache_read_tokens, cache_write_tokens } = usage;
  const uncached = Math.max(0, input_tokens - cache_read_tokens - cache_write_tokens);
  const millionths =
    uncached * price.input +
    cache_read_tokens * (price.cache_read ?? price.input) +
    cache_write_tokens * (price.cache_write ?? price.input) +
    output_tokens * price.output;
  return dollars(millionths / 1_000_000);
}

export function billFor(parts: ModelUsage[], prices: Prices): Bill {
  const total = noUsage();
  for (const part of parts) addUsage(total, part);
  const models = parts.map((part) => {
    const price = prices.get(part.model);
    return { ...part, cost_usd: price ? costOf(part, price) : null };
  });
  const costs = models.flatMap(({ cost_usd }) => cost_usd ?? []);
  const cost_usd = costs.length > 0 ? dollars(costs.reduce((sum, cost) => sum + cost)) : null;
  return { ...total, cost_usd, models };
}
