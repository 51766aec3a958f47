import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { beforeAll, expect, test } from "vitest";
import { codeOf, faultsInCode, nodesOf, PAGES } from "../manual/pages.ts";
import { useDunlin } from "../support/dunlin.ts";

const world = useDunlin();

const UNDESCRIBED = { "/healthz": { get: {} }, "/api/openapi.json": { get: {} } };

/** The methods of each path, whose parameters stand in braces. */
let routes: [path: string, methods: string[]][];

beforeAll(async () => {
  const { paths } = await world.admin.get("/api/openapi.json");
  // `/relay` belongs to the test Worker's own channel.
  routes = Object.entries<object>({ ...UNDESCRIBED, ...paths })
    .filter(([path]) => !path.startsWith("/relay/"))
    .map(([path, methods]) => [path, Object.keys(methods).map((name) => name.toUpperCase())]);
});

const ORIGIN = String.raw`\$DUNLIN_URL|http://127\.0\.0\.1:8787|https://(?:dunlin\.|YOUR-)[\w.-]+`;
const PATH = String.raw`(?:/(?:api|v1(?=/[mc])|hooks|slack|oauth|mcp|healthz|\.well-known)\b|\.\.\./)[\w./:$*{}-]*`;
const MENTION = new RegExp(`(?:([A-Z]{3,6}) |^|${ORIGIN})(${PATH})`, "g");

/** The method of a call of curl. */
function curlMethod(code: string) {
  if (!/\bcurl /.test(code)) return undefined;
  return /-X (\w+)/.exec(code)?.[1] ?? (/ (-d|--data\S*|--json) /.test(code) ? "POST" : "GET");
}

function mentionsIn(code: string) {
  return Array.from(code.matchAll(MENTION), ([, method = curlMethod(code), path]) => ({
    method,
    path,
  }));
}

/** `.../end` is any route with that end, and `/start/*` any with that start. */
function fits(written: string, route: string) {
  if (written.startsWith(".../")) return route.endsWith(written.slice(3));
  if (written.endsWith("*")) return route.startsWith(written.slice(0, -1));
  return new RegExp(`^${route.replace(/\{\w+\}/g, "[^/]+")}$`).test(written);
}

function names(page: string, route: string) {
  return codeOf(PAGES.get(page))
    .flatMap(mentionsIn)
    .some(({ path }) => !path.endsWith("*") && fits(path, route));
}

test("every route that the manual names exists, with that method", () => {
  const faults = faultsInCode(mentionsIn, ({ method = "", path }) =>
    routes.some(([route, methods]) => fits(path, route) && (!method || methods.includes(method)))
      ? []
      : `${method} ${path}`,
  );
  expect(faults).toEqual([]);
});

test("every route is in the API's page, or in the page that its table points to", () => {
  const rows = nodesOf(PAGES.get("docs/api.md"), "tableRow");
  const pagesFor = (route: string) =>
    rows
      .filter((row) => codeOf(row).some((start) => route.startsWith(start.replace(/\*$/, ""))))
      .flatMap((row) => nodesOf(row, "link"))
      .map(({ url }) => `docs/${url.split("#")[0]}`);
  const missing = routes.filter(
    ([route]) => !["docs/api.md", ...pagesFor(route)].some((page) => names(page, route)),
  );
  expect(routes.map(([route]) => route)).toContain("/api/chats");
  expect(missing).toEqual([]);
});

test("the page on channels names each path that they must leave to the dashboard", () => {
  const { assets } = parse(readFileSync("wrangler.toml", "utf8")) as any;
  const taken = assets.run_worker_first.flatMap((rule) => /^!(\/\w+)/.exec(rule)?.[1] ?? []);
  expect(taken).toContain("/chats");
  expect(codeOf(PAGES.get("docs/extending.md"))).toEqual(expect.arrayContaining(taken));
});
