import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";

const world = useDunlin();

describe("a search of chats", () => {
  const find = async (query: Record<string, string>) =>
    (await world.admin.get(`/api/chats?${new URLSearchParams(query).toString()}`)).chats.map(
      ({ id }) => id,
    );

  test("finds the starts of words, whatever their case, accents or script", async () => {
    const labels = { team: "Payments" };
    const { id } = await world.admin.chat("東京都の天気 ΟΔΟΣ", {
      title: "Café Straße Łódź",
      labels,
    });
    await expect.poll(() => find({ q: "天気" })).toEqual([id]);
    for (const q of ["CAFE", "strass lodz", "京都", "気", "οδός", "pay"])
      expect(await find({ q }), q).toEqual([id]);
    for (const q of ["afe", "cafe milk", "都京", "%", '"'])
      expect(await find({ q }), q).toEqual([]);
    for (const label of ["team", "team:Payments"]) expect(await find({ label })).toEqual([id]);
    for (const label of ["tea", "team:Pay"]) expect(await find({ label })).toEqual([]);
    expect((await (await world.admin.member("other")).get("/api/chats?q=cafe")).chats).toEqual([]);
  });

  test("finds a word deep in the first message, and an archived chat when asked for any", async () => {
    const { id } = await world.admin.chat(`${"Some padding here. ".repeat(300)}zeppelin`);
    await expect.poll(() => find({ q: "zepp" })).toEqual([id]);
    await world.admin.ok("PATCH", `/api/chats/${id}`, { archived: true });
    await expect.poll(() => find({ q: "zepp" })).toEqual([]);
    const { chats } = await world.admin.get("/api/chats?q=zepp&archived=any");
    expect(chats).toMatchObject([{ id }]);
    expect(JSON.stringify(chats)).not.toContain("zeppelin");
  });

  test("follows a new title, and forgets a deleted chat", async () => {
    const { id } = await world.admin.chat("hello", { title: "walrus" });
    const terms = async () =>
      (await world.sql("select term from chat_terms where chat_id = ?", id)).map(
        ({ term }) => term,
      );
    await world.admin.ok("PATCH", `/api/chats/${id}`, { title: "narwhal" });
    await expect.poll(terms).toEqual(["hello", "narwhal"]);
    await world.admin.ok("DELETE", `/api/chats/${id}`);
    await expect.poll(terms).toEqual([]);
  });
});
