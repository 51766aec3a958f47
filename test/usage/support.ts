import { expect } from "vitest";
import type { Dunlin } from "../support/dunlin.ts";

/** A reply with one call, which makes its turn take another step. */
export const RECALL = { calls: [{ name: "notes__recall" }] };

/** What an admin sees and sets of each owner's usage. */
export function accountsOf(world: Dunlin) {
  const usageOf = async (owner: string) =>
    (await world.admin.get(`/api/usage?owner=${owner}`)).owners[0];
  return {
    usageOf,
    counted: (owner: string, fields: object) =>
      expect.poll(() => usageOf(owner)).toMatchObject(fields),
    setBudget: (owner: string, monthly_tokens: number) =>
      world.admin.ok("PUT", "/api/budgets", { owner, monthly_tokens }),
  };
}
