import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { documentRoute, MAX_DOCUMENT_BYTES, MAX_DOCUMENTS } from "../../schema/knowledge.ts";
import { useStrictDunlin } from "../limits/strict.ts";
import { outcome } from "../support/client.ts";
import { collectionOf } from "./support.ts";

const world = useStrictDunlin();

const GUIDE = "# Guide\n\nWelcome.\n\n## Refunds\n\nWe pay back within ten days.\n";

const storageOf = (name: string) =>
  world.miniflare.unsafeGetDurableObjectStorage("dunlin", "Library", {
    name: `collection:${name}`,
  });

describe("documents", () => {
  test("the first document makes the collection, and is found by its section", async () => {
    const { admin, url: origin } = world;
    const { name, url, search } = await collectionOf(admin, { "shop/guide.md": GUIDE });
    expect(await admin.get(url)).toMatchObject({ name, untrusted: false, document_count: 1 });
    expect(await search("How do refunds work?")).toMatchObject([
      {
        document: "shop/guide.md",
        title: "Guide",
        heading: "Guide > Refunds",
        text: "## Refunds\n\nWe pay back within ten days.",
        url: `${origin}/settings/knowledge/${name}/documents/shop/guide.md?passage=1`,
      },
    ]);
    expect(await search('NEAR("a-b" * OR ^')).toEqual([]);
    expect(await admin.get(documentRoute(name, "shop/guide.md"))).toBe(GUIDE);
  });

  test.for(["a b/100% (new) #1?.md", "%41+é/日本語.md", "search", "x/documents/y"])(
    "the path %s stays as it is",
    async (path) => {
      const { name, paths } = await collectionOf(world.admin, { [path]: GUIDE });
      expect(await paths()).toEqual([path]);
      await world.admin.ok("DELETE", documentRoute(name, path));
      expect(await paths()).toEqual([]);
    },
  );

  test("an accented name is one document, however it is spelled", async () => {
    const { paths } = await collectionOf(world.admin, { "café.md": "a", "cafe\u0301.md": "b" });
    expect(await paths()).toEqual(["café.md"]);
  });

  test.for(["a%2F..%2Fb", "a%00b", "%ff", "x".repeat(513)])(
    "a bad path is a 400: %#",
    async (path) => {
      const answer = await outcome(world.admin, "PUT", `/api/knowledge/bad/documents/${path}`, "a");
      expect(answer).toMatch(/^400 path /);
    },
  );

  test("the list is paged, and narrowed by a prefix", async () => {
    const { url } = await collectionOf(world.admin, { a: "1", "b/1": "1", "b/2": "1", c: "1" });
    const first = await world.admin.get(`${url}/documents?prefix=b/&limit=1`);
    expect(
      await world.admin.get(`${url}/documents?prefix=b/&cursor=${first.next_cursor}`),
    ).toMatchObject({
      documents: [{ path: "b/2" }],
      next_cursor: null,
    });
  });

  test.for(["text/html", "image/svg+xml", "application/javascript"])(
    "a document sent as %s is never served as a page",
    async (type) => {
      const { name, put } = await collectionOf(world.admin);
      await put("page", "<p>Hello</p><script>alert(1)</script>", { "content-type": type });
      const { headers } = await world.admin.request("GET", documentRoute(name, "page"));
      expect(Object.fromEntries(headers)).toMatchObject({
        "content-type": type === "text/html" ? type : "text/plain",
        "content-disposition": `attachment; filename="page"; filename*=UTF-8''page`,
        "content-security-policy": "sandbox; default-src 'none'",
        "x-content-type-options": "nosniff",
      });
    },
  );

  test("while a document is replaced, a search finds one whole version", async () => {
    const version = (word: string) => `# Part\nrule ${word}\n`.repeat(400);
    const { put, search } = await collectionOf(world.admin, { "a.md": version("v0") });
    const words = async () => (await search("rule")).map(({ text }) => text.split(" ").at(-1));
    for (const word of ["v1", "v2"]) {
      let isDone = false;
      const replacing = put("a.md", version(word)).then(() => (isDone = true));
      while (!isDone) {
        const found = await words();
        expect(found).toEqual(Array(3).fill(found[0]));
      }
      await replacing;
    }
    expect(await search("v0")).toEqual([]);
  });

  test("a replacement that fails halfway through leaves the old document", async () => {
    const { name, put, search } = await collectionOf(world.admin, { "a.md": GUIDE });
    const storage = await storageOf(name);
    await storage.exec(`create trigger full before insert on passages when new.text like '%last%'
      begin select raise(abort, 'disk is full'); end`);
    expect((await put("a.md", `${"# One\nfirst\n".repeat(50)}# Two\nlast`)).status).toBe(500);
    await world.restart();
    expect([await search("first"), await search("refunds")]).toMatchObject([
      [],
      [{ title: "Guide" }],
    ]);
    expect(await world.admin.get(documentRoute(name, "a.md"))).toBe(GUIDE);

    await put("b.md", "Next");
    expect(await (await storageOf(name)).exec("select path from passages")).toEqual(
      ["a.md", "a.md", "b.md"].map((path) => ({ path })),
    );
  });
});

describe("limits", () => {
  test("a document of 8 MiB is stored whole, and one byte more is refused by name", async () => {
    const { name, put, search } = await collectionOf(world.admin);
    const text = "A line of the log.\n".repeat(441_000).padEnd(MAX_DOCUMENT_BYTES - 7) + " needle";
    expect((await put("big.txt", text)).body.sha256).toBe(
      createHash("sha256").update(text).digest("hex"),
    );
    expect((await put("big.txt", `${text}s`)).body.error).toEqual({
      code: "too_large",
      message: "big.txt is larger than the limit of 8 MiB.",
    });
    expect(await search("needle")).toHaveLength(1);
    expect((await world.admin.get(documentRoute(name, "big.txt"))) === text).toBe(true);
  });

  test("a file that cannot be read is refused by name, and makes no collection", async () => {
    const { url, put } = await collectionOf(world.admin);
    expect(await put("logo.png", Buffer.from([0x89, 0x50, 0, 0]))).toMatchObject({
      status: 422,
      body: { error: { message: "logo.png is a binary file, or text that is not UTF-8." } },
    });
    for (const path of [url, `${url}/documents`, `${url}/search?q=a`])
      expect(await outcome(world.admin, "GET", path)).toBe("404 There is no such collection.");
  });

  test("a full collection takes no new document, but still a replacement", async () => {
    const { name, put, paths } = await collectionOf(world.admin, { "a.md": GUIDE });
    const storage = await storageOf(name);
    await storage.exec(`update document_total set count = ${MAX_DOCUMENTS - 1}`);
    const answers = await Promise.all([put("b.md", "b"), put("c.md", "c")]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await put("d.md", "d")).body.error.message).toBe(
      `d.md was not stored: ${name} is at the limit of 50,000 documents.`,
    );
    expect((await put("a.md", "new")).status).toBe(200);
    expect(await paths()).toHaveLength(2);
  });
});

describe("collections", () => {
  test("one that is marked before its first document keeps its settings", async () => {
    const { admin } = world;
    const { name, url, put } = await collectionOf(admin);
    await admin.post("/api/knowledge", { name, untrusted: true });
    expect(await outcome(admin, "POST", "/api/knowledge", { name })).toMatch(/^409 .* is taken/);
    await put("a.md", GUIDE);
    const { updated_at } = await admin.get(url);
    const patch = () =>
      admin.request("PATCH", url, { description: "Mail" }, { "if-match": `"${updated_at}"` });
    expect((await patch()).body).toMatchObject({
      description: "Mail",
      untrusted: true,
      document_count: 1,
    });
    expect((await patch()).status).toBe(412);
  });

  test("a deleted one leaves nothing, and its name can be used again", async () => {
    const { url, put, paths, search } = await collectionOf(world.admin, { "a.md": GUIDE });
    await world.admin.ok("DELETE", url);
    expect(await outcome(world.admin, "GET", url)).toMatch(/^404/);
    await put("b.md", "Parking");
    expect([await paths(), await search("refunds")]).toEqual([["b.md"], []]);
  });

  test("each change has its audit event, and one that is refused has none", async () => {
    const { admin } = world;
    const { name, url, put } = await collectionOf(admin, { "a.md": GUIDE, "a.md.txt": "More" });
    await put("a.md", "New");
    await admin.ok("PATCH", url, { untrusted: true });
    const mend = await world.breakTable("audit_events");
    const remove = (path: string) => admin.request("DELETE", path);
    const unrecorded = [
      await put("b.md", "b"),
      await remove(`${url}/documents/a.md`),
      await remove(url),
    ];
    await mend();
    expect(unrecorded.map(({ status }) => status)).toEqual([503, 503, 503]);
    expect((await admin.get(url)).document_count).toBe(2);

    await admin.ok("DELETE", `${url}/documents/a.md`);
    expect((await remove(`${url}/documents/a.md`)).status).toBe(404);
    expect((await put("empty.md", "")).status).toBe(422);
    await admin.ok("DELETE", url);
    const { events } = await admin.get(`/api/audit?target=${name}&actor=key:admin`);
    expect(events.toReversed().map(({ action, detail }) => [action, detail])).toEqual([
      ["collection.create", {}],
      ["document.create", { path: "a.md" }],
      ["document.create", { path: "a.md.txt" }],
      ["document.update", { path: "a.md" }],
      ["collection.update", { fields: ["untrusted"] }],
      ["document.delete", { path: "a.md" }],
      ["collection.delete", {}],
    ]);
  });

  test("one whose row was lost is listed again with its next document", async () => {
    const { name, put, paths } = await collectionOf(world.admin, { "a.md": GUIDE });
    await world.sql("delete from collections where name = ?", name);
    await world.restart();
    await put("b.md", "b");
    expect(await paths()).toEqual(["a.md", "b.md"]);
  });

  test("a member opens only the documents of an assistant that they may use", async () => {
    const { admin } = world;
    const { name, url } = await collectionOf(admin, { "a.md": GUIDE });
    await admin.ok("PUT", "/api/assistants/hr", { knowledge: [name], actors: ["key:ada"] });
    const statuses = async (owner: string) => {
      const member = await admin.member(owner);
      const requests = [
        ["GET", "documents/a.md"],
        ["GET", "text/a.md"],
        ["GET", "search?q=a"],
        ["DELETE", "documents/a.md"],
      ];
      return Promise.all(
        requests.map(
          async ([method, path]) => (await member.request(method, `${url}/${path}`)).status,
        ),
      );
    };
    expect(await statuses("ada")).toEqual([200, 200, 403, 403]);
    expect(await statuses("bob")).toEqual([403, 403, 403, 403]);
  });
});

describe("the config file", () => {
  const apply = (document: object, query = "") =>
    outcome(world.admin, "PUT", `/api/config?${query}`, document);
  const others = async (name: string) =>
    (await world.admin.get("/api/config")).collections.filter((entry) => entry.name !== name);

  test("it makes and changes collections, and leaves their documents", async () => {
    const { name, url } = await collectionOf(world.admin, { "a.md": GUIDE });
    const document = {
      collections: [
        { name, untrusted: true },
        { name: "fresh", description: "New" },
      ],
    };
    expect((await world.admin.ok("PUT", "/api/config", document)).changes).toEqual([
      { kind: "collection", name, action: "update" },
      { kind: "collection", name: "fresh", action: "create" },
    ]);
    expect(await world.admin.get(url)).toMatchObject({ untrusted: true, document_count: 1 });
    const exported = await world.admin.get("/api/config");
    expect(exported.collections).toContainEqual({
      name: "fresh",
      description: "New",
      untrusted: false,
    });
    expect((await world.admin.ok("PUT", "/api/config?prune=true", exported)).changes).toEqual([]);
  });

  test("a prune deletes a collection only if it is empty and no assistant names it", async () => {
    const { admin } = world;
    const { name, url } = await collectionOf(admin, { "a.md": GUIDE });
    const without = { collections: await others(name) };
    for (const query of ["prune=true&dry_run=true", "prune=true"])
      expect(await apply(without, query)).toBe(
        `409 The collection ${name} cannot be pruned, because it has documents. List it, or delete it first.`,
      );
    await admin.ok("DELETE", documentRoute(name, "a.md"));
    await admin.ok("PUT", "/api/assistants/reader", { knowledge: [name] });
    expect(await apply(without, "prune=true")).toMatch(
      /^409 .* the assistant reader still names it/,
    );
    await admin.ok("DELETE", "/api/assistants/reader");
    expect(await apply(without, "prune=true")).toBe("200");
    expect(await outcome(admin, "GET", url)).toMatch(/^404/);
  });
});
