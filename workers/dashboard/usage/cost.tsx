import type { ReactNode } from "react";
import { type Bill, type Tokens, tokensOf } from "../../../schema/usage.ts";
import { useResource } from "../api/queries.ts";

const cents = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });
const fractions = new Intl.NumberFormat("en", {
  style: "currency",
  currency: "USD",
  maximumSignificantDigits: 2,
});

/** A single turn often costs less than a cent. */
function dollars(amount: number): string {
  return (amount > 0 && amount < 0.01 ? fractions : cents).format(amount);
}

/** A total that leaves a model out says so. */
export function Cost({ bill: { cost_usd, models } }: { bill: Bill }): ReactNode {
  if (models.length === 0) return dollars(0);
  if (cost_usd === null) return <span className="muted">no price</span>;
  const unpriced = models.filter((part) => part.cost_usd === null).map(({ model }) => model);
  if (unpriced.length === 0) return dollars(cost_usd);
  return <span title={`No price for ${unpriced.join(", ")}`}>over {dollars(cost_usd)}</span>;
}

/** The cost of the run or chat at `url`, read again whenever its tokens change. */
export function CostOf({ url, usage }: { url: string; usage: Tokens }): ReactNode {
  const { data, error } = useResource<Bill>(`${url}/usage`, {
    refreshMs: (bill) => bill !== undefined && tokensOf(bill) < tokensOf(usage) && 1000,
  });
  if (data) return <Cost bill={data} />;
  return <span className="muted">{error ? "unknown" : "…"}</span>;
}
