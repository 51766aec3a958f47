import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Account } from "../../durable-objects/chat/features/budgets/account.ts";
import type { Standing } from "../../lib/db/usage.ts";

beforeEach(() => void vi.useFakeTimers({ now: Date.parse("2027-01-31T23:00:00Z") }));
afterEach(() => void vi.useRealTimers());

const LIMIT = 1000;

function setUp(first: Standing) {
  const read = vi.fn(async (): Promise<Standing> => first);
  const account = new Account({ get: () => undefined, put() {} }, read);
  const ask = (...charges: any[]) => account.charge(charges, LIMIT);
  /** The total once the account has read this from D1 in the background. */
  async function after(standing: Standing) {
    read.mockResolvedValue(standing);
    await vi.advanceTimersByTimeAsync(6000);
    await ask();
    await vi.advanceTimersByTimeAsync(0);
    return ask();
  }
  return { read, account, ask, after };
}

test("a run counts once as it is charged, repeated, published in part and finished", async () => {
  const { ask, after, read } = setUp({ total: 100, runs: [] });
  expect(await ask({ run_id: "a", tokens: 30 })).toBe(130);
  expect(await ask({ run_id: "a", tokens: 30 }, { run_id: "a", tokens: 10 })).toBe(130);
  expect(read).toHaveBeenCalledOnce();
  expect(await after({ total: 110, runs: [{ id: "a", tokens: 10, finished: false }] })).toBe(130);
  expect(await after({ total: 145, runs: [{ id: "a", tokens: 45, finished: true }] })).toBe(145);
});

test("a run in progress that D1 had before the budget adds only what it spends later", async () => {
  const { ask } = setUp({ total: 40, runs: [{ id: "a", tokens: 40, finished: false }] });
  await ask();
  expect(await ask({ run_id: "a", tokens: 55 })).toBe(55);
});

test("a run whose row went with its chat counts once", async () => {
  const { ask, after } = setUp({ total: 0, runs: [] });
  await ask();
  expect(await ask({ run_id: "a", tokens: 30, published: true })).toBe(30);
  expect(await after({ total: 30, runs: [] })).toBe(30);
});

test("a charge that comes after D1 has counted its run refuses nobody", async () => {
  const { ask, read } = setUp({ total: 600, runs: [] });
  await ask();
  read.mockResolvedValue({ total: 600, runs: [{ id: "a", tokens: 600, finished: true }] });
  expect(await ask({ run_id: "a", tokens: 600 })).toBe(600);
});

test("while D1 hangs, steps do not wait for it, and a new month starts from nothing", async () => {
  const { ask, read } = setUp({ total: 900, runs: [] });
  await ask();
  read.mockReturnValue(new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(6000);
  expect(await ask({ run_id: "a", tokens: 50 })).toBe(950);

  await vi.advanceTimersByTimeAsync(3_600_000);
  const first = ask();
  await vi.advanceTimersByTimeAsync(500);
  expect(await first).toBe(0);
  expect(await ask({ run_id: "b", tokens: 5 })).toBe(5);
});
