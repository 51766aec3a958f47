import { afterEach, expect, test, vi } from "vitest";
import { ReadCache } from "../../lib/db/cache.ts";

afterEach(() => void vi.useRealTimers());

const hang = () => new Promise<string>(() => {});

test("a read is kept for 30 seconds, and then serves only while D1 does not answer", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const cache = new ReadCache<string>();
  await cache.get("k", async () => "first");
  vi.setSystemTime(Date.now() + 29_000);
  expect(await cache.get("k", async () => "second")).toBe("first");
  vi.setSystemTime(Date.now() + 2000);
  expect(await cache.get("k", hang)).toBe("first");
  vi.setSystemTime(Date.now() + 6000);
  expect(await cache.get("k", async () => "second")).toBe("second");
});

test("a read that began before a change is not kept", async () => {
  const cache = new ReadCache<string>();
  const { promise, resolve } = Promise.withResolvers<string>();
  const early = cache.get("k", () => promise);
  cache.forget("k");
  resolve("before");
  await early;
  expect(await cache.get("k", async () => "after")).toBe("after");
});

test("with no copy, a failed read is a 503", async () => {
  await expect(
    new ReadCache<string>().get("k", () => Promise.reject(new Error("overloaded"))),
  ).rejects.toMatchObject({ status: 503 });
});

test("a prompt read serves an old copy without waiting, and renews it once", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const cache = new ReadCache<string>();
  expect(await cache.getPromptly("k", async () => "first")).toBe("first");
  vi.setSystemTime(Date.now() + 31_000);
  const { promise, resolve } = Promise.withResolvers<string>();
  const read = vi.fn(() => promise);
  for (let step = 0; step < 3; step++) expect(await cache.getPromptly("k", read)).toBe("first");
  resolve("second");
  await expect.poll(() => cache.peek("k")).toBe("second");
  expect(read).toHaveBeenCalledOnce();
});
