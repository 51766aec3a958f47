import { describe, expect, test } from "vitest";
import { unpackDetail } from "../../lib/db/run-detail.ts";
import { dunlinForTest, useDunlin } from "../support/dunlin.ts";
import { sendJson } from "../support/http.ts";
import { startMcp, tool } from "../support/mcp.ts";

const world = useDunlin({
  INLINE_MCP_SERVERS: "on",
  ALLOW_PRIVATE_URLS: "on",
  DEBUG_BODIES: "on",
  MCP_TICKETS_TOKEN: "planted-placeholder-secret",
});

describe("secrets", () => {
  test("a planted secret appears in no response, run, log, prompt or stored row", async () => {
    // This server repeats everything that it was sent, wherever it can.
    const echo = ({ headers, url }) =>
      `${url} ${JSON.stringify(headers)} ${String(headers["x-key"]).split(" ")[1]}`;
    const blab = await startMcp({
      onCall: (_name, _input, request) => echo(request),
      intercept(request, response) {
        const { method, id, params } = request;
        if (method === "tools/list") {
          const tools = [
            tool("echo", { description: echo(request) }),
            tool("fail"),
            tool("refuse"),
            tool(echo(request), { inputSchema: 1 }),
          ];
          sendJson(response, 200, { jsonrpc: "2.0", id, result: { tools } });
        }
        if (params?.name === "fail")
          sendJson(response, 200, {
            jsonrpc: "2.0",
            id,
            error: { code: -32000, message: echo(request) },
          });
        if (params?.name === "refuse") response.writeHead(500).end(echo(request));
        return response.headersSent;
      },
    });
    // The padding puts the secret across the point at which a stored error is cut.
    const broken = await startMcp({
      intercept: (request, response) =>
        response
          .writeHead(500)
          .end(`${"x".repeat(465)} ${String(request.headers["x-key"])} ${echo(request)}`),
    });
    const headers = { "x-key": "Token planted-header-secret", "x-ticket": "${TICKETS_TOKEN}" };
    const withSecrets = (url: string) =>
      `${url.replace("//", "//user:planted-password@")}?key=planted-query-secret`;

    const seen: unknown[] = [
      await world.admin.addServer("blab", withSecrets(blab.url), { headers }),
      await world.admin.addServer("broken", withSecrets(broken.url), { headers }),
    ];
    const inline_servers = [
      {
        slug: "mine",
        url: withSecrets(blab.url),
        headers: { "x-key": "Token planted-inline-secret" },
      },
    ];
    const chat = await world.admin.chat(
      ["blab__echo", "blab__fail", "blab__refuse", "mine__echo"]
        .map((name) => `/call ${name}`)
        .join("\n"),
      { inline_servers },
    );
    const prompts = world.model.requests.map(({ body }) => body);
    world.model.rule = ({ headers: sent }) => ({
      status: 401,
      error: `Bad key: ${sent.authorization}`,
    });
    const refused = await world.admin.chat("hello", { model: "openai/m" });
    await expect
      .poll(() => world.sql("select id from runs where id = ?", refused.run_id))
      .toHaveLength(1);

    const paths = [
      "/api/servers",
      "/api/chats",
      "/api/runs",
      `/api/runs/${chat.run_id}`,
      `/api/runs/${chat.run_id}/bodies`,
      `/api/chats/${chat.id}/messages`,
      `/api/chats/${chat.id}/tools`,
    ];
    for (const path of paths) seen.push(await world.admin.get(path));
    for (const table of ["servers", "runs", "chats"])
      seen.push(await world.sql(`select * from ${table}`));
    for (const { detail } of await world.sql("select detail from runs"))
      seen.push(unpackDetail(detail));
    seen.push(
      chat,
      refused,
      prompts,
      world.logText(),
      await world.chatSql(chat.id, "select text from documents"),
    );

    const basic = Buffer.from("user:planted-password").toString("base64");
    expect(blab.seen("tools/call")[0]).toMatchObject({
      url: "/mcp?key=planted-query-secret",
      headers: { authorization: `Basic ${basic}` },
    });
    expect(JSON.stringify(blab.requests)).toContain("planted-placeholder-secret");
    expect(chat.reply).toContain("[redacted]");
    expect(
      JSON.stringify(seen).match(new RegExp(`.{0,80}(plant|${basic}).{0,40}`, "g")),
    ).toBeNull();
    expect(Buffer.byteLength((await world.admin.health("broken")).error)).toBeLessThanOrEqual(512);
  });

  test("placeholders read only MCP_ secrets, and only for an admin's server", async () => {
    const mcp = await startMcp();
    const { health } = await world.admin.addServer("greedy", mcp.url, {
      headers: { "x-key": "${ADMIN_TOKEN}" },
    });
    expect(health).toMatchObject({
      outcome: "error",
      error: "The secret MCP_ADMIN_TOKEN is not set",
    });
    expect(mcp.requests).toEqual([]);
    await world.admin.chat("hello", {
      inline_servers: [{ slug: "mine", url: mcp.url, headers: { "x-key": "${TICKETS_TOKEN}" } }],
    });
    expect(mcp.requests[0].headers["x-key"]).toBe("${TICKETS_TOKEN}");
  });

  test("changing a server's origin clears its headers, and changing its path does not", async () => {
    const [home, away] = [await startMcp(), await startMcp()];
    await world.admin.addServer("moving", `${home.url}?k=query-secret`, {
      headers: { "x-key": "header-secret" },
    });
    const move = async (url: string) => {
      await world.admin.ok("PATCH", "/api/servers/moving", { url });
      return world.admin.post("/api/servers/moving/refresh");
    };
    await move(home.url);
    expect(home.seen("tools/list").at(-1)!.url).toBe("/mcp?k=query-secret");
    expect((await move(`${home.url}/v2`)).header_names).toEqual(["x-key"]);
    expect((await move(away.url)).header_names).toEqual([]);
    expect(JSON.stringify(away.requests)).not.toContain("secret");
  });

  test("a redirect carries credentials within their origin, and never beyond it", async () => {
    const away = await startMcp({ stateless: true });
    const home = await startMcp({
      intercept: ({ url }, response) =>
        url !== "/here" &&
        response.writeHead(307, { location: url === "/away" ? away.url : "/here" }).end(),
    });
    const options = {
      headers: { "x-key": "header-secret", authorization: "Bearer token-secret" },
      identity_headers: true,
    };
    await world.admin.addServer("near", home.url, options);
    await world.admin.addServer("far", home.url.replace("/mcp", "/away"), options);
    expect((await world.admin.chat("/call near__echo\n/call far__echo")).reply).toBe(
      "Results: echo got {} | echo got {}",
    );
    const redirected = home.requests.filter(({ url }) => url === "/here");
    expect(new Set(redirected.map(({ headers }) => headers["x-key"]))).toEqual(
      new Set(["header-secret"]),
    );
    expect(JSON.stringify(away.requests)).not.toMatch(/secret|x-dunlin/);
  });

  test("a member's URL must be public HTTPS unless ALLOW_PRIVATE_URLS is on, also in a chat made before", async () => {
    const dunlin = await dunlinForTest({ INLINE_MCP_SERVERS: "on", ALLOW_PRIVATE_URLS: "on" });
    const mcp = await startMcp();
    const options = { inline_servers: [{ slug: "mine", url: mcp.url }] };
    const { id } = await dunlin.admin.start(undefined, options);
    await dunlin.restart({ ALLOW_PRIVATE_URLS: "off" });
    expect((await dunlin.admin.request("POST", "/api/chats", options)).body.error.message).toMatch(
      /^inline_servers.0.url must be a public https URL/,
    );
    expect(
      (await dunlin.admin.connect((await dunlin.admin.say(id, "hello")).run_id, "mine")).error,
    ).toContain("must be a public https URL");
    expect(mcp.requests).toEqual([]);
  });
});
