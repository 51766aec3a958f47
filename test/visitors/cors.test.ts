import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { openShop } from "./support.ts";

const PAGE = "https://shop.example";
const world = useDunlin({
  CORS_ORIGINS: `${PAGE}/, http://localhost:3000`,
  ALLOW_PRIVATE_URLS: "on",
});

describe("CORS", () => {
  const from = (
    origin: string,
    path: string,
    { method = "GET", ...headers }: Record<string, string> = {},
  ) => fetch(world.url + path, { method, headers: { origin, ...headers } });

  test("only a listed origin gets its headers, and never for credentials", async () => {
    const asked = { method: "OPTIONS", "access-control-request-method": "POST" };
    for (const [headers, status] of [
      [asked, 204],
      [{}, 401],
    ] as const) {
      const listed = await from(PAGE, "/api/chats", headers);
      expect([listed.status, listed.headers.get("access-control-allow-origin")]).toEqual([
        status,
        PAGE,
      ]);
      expect(listed.headers.has("access-control-allow-credentials")).toBe(false);
      for (const origin of [`${PAGE}.test`, "http://shop.example", "null"]) {
        const other = (await from(origin, "/api/chats", headers)).headers;
        expect([other.get("access-control-allow-origin"), other.get("vary")]).toEqual([
          null,
          "Origin",
        ]);
      }
    }
  });

  test("a cookie is refused from a listed origin, even to read", async () => {
    const { headers } = await world.admin.request("POST", "/api/session", {
      token: world.admin.token,
    });
    const cookie = headers.get("set-cookie")!.split(";")[0];
    expect((await from(world.url, "/api/chats", { cookie })).status).toBe(200);
    expect((await from(PAGE, "/api/chats", { cookie })).status).toBe(403);
  });

  test("a URL may hold a visitor's token for a stream, and never a key", async () => {
    const { backEnd, visitor } = await openShop(world.admin);
    const ann = await visitor();
    const { id } = await ann.start();
    expect((await from(PAGE, `/api/chats/${id}/stream?token=${backEnd.token}`)).status).toBe(401);
    expect((await from(PAGE, `/api/chats/${id}?token=${ann.token}`)).status).toBe(401);
  });
});
