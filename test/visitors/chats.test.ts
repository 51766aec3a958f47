import { describe, expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { never } from "../support/model.ts";
import { readOpenApi } from "../support/openapi.ts";
import { idsIn, openShop, visitorOf } from "./support.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });

describe("a visitor's chats", () => {
  test("are theirs with a fresh token, whole to the team, and absent to everyone else", async () => {
    const { slug, owner, backEnd, visitor } = await openShop(world.admin);
    const elsewhere = await openShop(world.admin);
    const { id } = await (await visitor()).chat("hello");
    const teams = await backEnd.chat("ours", { assistant: slug });

    const ann = await visitor();
    await expect.poll(() => idsIn(ann)).toEqual([id]);
    expect((await ann.say(id, "more")).reply).toBe("You said: more");
    expect(await outcome(ann, "GET", `/api/chats/${teams.id}`)).toBe("404 There is no such chat.");
    for (const member of [backEnd, world.admin]) {
      expect(await member.get(`/api/chats/${id}`)).toMatchObject({
        owner,
        visitor: "ann",
        model: "compatible/mock",
      });
      expect((await member.messages(id))[0].actor).toBe(`visitor:${owner}:ann`);
    }
    expect(await idsIn(backEnd, "?visitor=ann")).toEqual([id]);

    const strangers = [
      await visitor("bob"),
      await visitor("ann", { assistant: elsewhere.slug }),
      await elsewhere.visitor("ann", { assistant: slug }),
      await visitorOf(world.admin, { assistant: slug, visitor: "ann" }),
    ];
    for (const stranger of strangers) {
      expect(await idsIn(stranger)).toEqual([]);
      for (const path of ["", "/messages", "/stream", "/marks", "/files/1-0"])
        expect(await outcome(stranger, "GET", `/api/chats/${id}${path}`)).toBe(
          "404 There is no such chat.",
        );
      for (const [path, body] of [["messages", { text: "hi" }], ["retry"], ["interrupt"]] as const)
        expect(await outcome(stranger, "POST", `/api/chats/${id}/${path}`, body)).toBe(
          "404 There is no such chat.",
        );
    }
  });

  test("share no idempotency key with anyone", async () => {
    const { slug, backEnd, visitor } = await openShop(world.admin);
    const other = (await openShop(world.admin)).slug;
    const start = async (client, assistant = slug) =>
      (await client.post("/api/chats", { assistant }, { "idempotency-key": "k" })).id;
    const ids = [
      await start(await visitor()),
      await start(await visitor("bob")),
      await start(await visitor("ann", { assistant: other }), other),
      await start(backEnd),
    ];
    expect(new Set(ids).size).toBe(4);
    expect(await start(await visitor())).toBe(ids[0]);
  });

  test("take no option but a title", async () => {
    const { slug, visitor } = await openShop(world.admin);
    const ann = await visitor();
    const { paths } = await readOpenApi(world.admin);
    const fieldsOf = (path: string) =>
      Object.keys(paths[path].post.requestBody.content["application/json"].schema.properties);
    const options = fieldsOf("/api/chats").filter(
      (name) => !["text", "files", "title", "assistant"].includes(name),
    );
    expect(options).toEqual(expect.arrayContaining(["model", "params", "output_schema", "tools"]));
    for (const name of options)
      expect(await outcome(ann, "POST", "/api/chats", { [name]: "x" })).toBe(
        `403 A visitor may not give ${name}.`,
      );
    expect(await outcome(ann, "GET", "/api/chats?label=vip")).toBe(
      "403 A visitor may not give label.",
    );
    expect(await outcome(ann, "POST", "/api/chats", { assistant: "other" })).toBe(
      `403 This token is good only for the assistant ${slug}.`,
    );
    expect(await outcome(ann, "POST", "/api/chats", { text: "x".repeat(70_000) })).toMatch(
      /^413 .*64 KiB/,
    );
    expect(await ann.start(undefined, { title: "Refund" })).toMatchObject({
      title: "Refund",
      assistant: slug,
    });
  });

  test("take no option with a message but what to do while busy", async () => {
    const ann = await (await openShop(world.admin)).visitor();
    const { id } = await ann.start();
    const { paths } = await readOpenApi(world.admin);
    const { schema } =
      paths["/api/chats/{id}/messages"].post.requestBody.content["application/json"];
    const options = Object.keys(schema.properties).filter(
      (name) => !["text", "files", "busy_behavior"].includes(name),
    );
    expect(options).toContain("output_schema");
    for (const name of options)
      expect(
        await outcome(ann, "POST", `/api/chats/${id}/messages`, { text: "hi", [name]: {} }),
      ).toBe(`403 A visitor may not give ${name}.`);
    expect(await ann.lines(id)).toEqual([]);
  });

  test("hide their sub-agents and the team's queued messages", async () => {
    const { backEnd, visitor } = await openShop(world.admin);
    const ann = await visitor();
    world.model.rule = ({ lastResults }) =>
      lastResults.length > 0 ? { text: [never] } : undefined;
    const { id } = await ann.start('/call spawn_agent {"task":"look"}');
    await expect.poll(() => idsIn(backEnd)).toHaveLength(2);
    const agent = (await idsIn(backEnd)).find((each) => each !== id);
    expect(await idsIn(ann)).toEqual([id]);
    expect(await outcome(ann, "GET", `/api/chats/${agent}`)).toMatch(/^404/);

    const send = async (client, text) =>
      (await client.post(`/api/chats/${id}/messages`, { text })).queue_id;
    const [theirs, own] = [await send(backEnd, "theirs"), await send(ann, "own")];
    expect((await ann.get(`/api/chats/${id}`)).queue).toMatchObject([{ id: own }]);
    expect(await outcome(ann, "DELETE", `/api/chats/${id}/queue/${theirs}`)).toMatch(/^404/);
    expect(await outcome(ann, "DELETE", `/api/chats/${id}/queue/${own}`)).toBe("204");
    await backEnd.ok("DELETE", `/api/chats/${id}`);
  });
});
