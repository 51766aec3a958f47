import { type IRequest, IttyRouter, type IttyRouterType } from "itty-router";
import * as z from "zod";

import { readFilesBody } from "../../lib/http/files-body.ts";
import { parseInput, parseJsonBody, readText } from "../../lib/http/input.ts";
import type { RequestContext, Route } from "../../lib/http/route.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import { log } from "../../lib/runtime/log.ts";
import { Refusal } from "../../lib/runtime/refusal.ts";
import { VERSION } from "../../lib/runtime/version.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import type { ErrorBody } from "../../schema/common.ts";
import { MAX_BODY_BYTES } from "../../schema/limits.ts";
import { MAX_VISITOR_BODY_BYTES } from "../../schema/visitors.ts";
import { authorize } from "./auth/identify.ts";
import { withCors } from "./cors.ts";
import { isOpenAiPath, openAiError, openAiHeaders } from "./openai-errors.ts";
import { admitVisitor, checkSent, shownTo, type Visit } from "./visitors.ts";

type Fetch = (request: Request, env: Env, ctx: ExecutionContext) => Promise<Response>;

type Router = IttyRouterType<IRequest, [Env, ExecutionContext], Response | undefined>;
/** No promise can hold a router itself, which would take `then` for a method of HTTP. */
type Matcher = Router["fetch"];

/** Gives routes that are loaded together, when a request first gets as far as them. */
export type RouteGroup = () => Promise<readonly Route[]>;

const NoQuery = z.strictObject({});

const HEADERS_BY_STATUS: Record<number, Record<string, string>> = {
  401: { "www-authenticate": "Bearer" },
  429: { "retry-after": "10" },
  503: { "retry-after": "1" },
};

/** With `request`, the answer has the shape that the clients of its path read. */
export function refuse(refusal: Refusal, request?: Request): Response {
  const { status, code, message } = refusal;
  const headers = HEADERS_BY_STATUS[status];
  if (!request || !isOpenAiPath(request))
    return Response.json({ error: { code, message } } satisfies ErrorBody, { status, headers });
  return Response.json(openAiError(refusal), {
    status,
    headers: { ...headers, ...openAiHeaders(refusal) },
  });
}

export function explain(error: unknown, request: Request, env: Env): Refusal {
  if (error instanceof Refusal) return error;
  log("error", "request failed", {
    method: request.method,
    path: new URL(request.url).pathname,
    error: redactorFor(settingsOf(env)).error(error),
  });
  // The runtime marks errors from an object that was restarted or is overloaded.
  const { retryable, overloaded } = Object(error) as { retryable?: boolean; overloaded?: boolean };
  if (retryable || overloaded)
    return new Refusal(503, "unavailable", "Try again shortly, with the same Idempotency-Key.");
  return new Refusal(
    500,
    "internal",
    "The request failed unexpectedly. The Worker's log has the detail.",
  );
}

type Served = RequestContext & { request: Pick<IRequest, "params"> };

/** Gives a body as it was sent, or refuses one that is past the limit. */
type BodyReader = (body: z.ZodType, maxBytes: number) => unknown;

async function bodyOf(route: Route, read: BodyReader, visit: Visit | null): Promise<unknown> {
  if (!route.body) return undefined;
  const maxBytes = visit
    ? (visit.access.maxBodyBytes ?? MAX_VISITOR_BODY_BYTES)
    : (route.maxBodyBytes ?? MAX_BODY_BYTES);
  const sent = await read(route.body, maxBytes);
  if (visit) checkSent(visit, "body", sent);
  return parseInput(route.body, sent);
}

/** Checks the caller, the query and the body, in that order, and only then runs the handler. */
export async function resultOf(route: Route, context: Served, read: BodyReader): Promise<unknown> {
  const { request } = context;
  const visit = await admitVisitor(context, route);
  const caller =
    visit?.caller ?? (route.access === "open" ? null : await authorize(context, route));
  const sentQuery = Object.fromEntries(new URL(request.url).searchParams);
  if (visit) checkSent(visit, "query", sentQuery);
  // Whoever calls an open route is not ours, and may add to its query what they like.
  const querySchema = route.query ?? (caller && NoQuery);
  const query = querySchema && parseInput(querySchema, sentQuery);
  const body = await bodyOf(route, read, visit);

  const whole = await route.handle({ ...context, caller, query, body, params: request.params });
  return visit ? shownTo(visit, whole) : whole;
}

async function serve(route: Route, context: Served): Promise<Response> {
  const { request } = context;
  const result = await resultOf(route, context, async (body, maxBytes) =>
    route.takesFiles
      ? readFilesBody(request, body, maxBytes)
      : parseJsonBody(await readText(request, maxBytes)),
  );
  if (result instanceof Response) return result;
  const init = { status: route.status ?? 200, headers: { "cache-control": "no-store" } };
  return init.status === 204 ? new Response(null, init) : Response.json(result, init);
}

function routerOf(routes: readonly Route[], channels: RequestContext["channels"]): Router {
  const router: Router = IttyRouter();
  for (const route of routes) {
    const method = route.method.toLowerCase() as Lowercase<Route["method"]>;
    router[method](route.path, (request, env, ctx) =>
      serve(route, { request, env, ctx, channels, settings: settingsOf(env) }),
    );
  }
  return router;
}

/** Takes what no group did. The OpenAPI document and a 405 both need to know every route. */
async function lastMatcher(
  groups: readonly RouteGroup[],
  channels: RequestContext["channels"],
): Promise<Matcher> {
  const routes = (await Promise.all(groups.map((load) => load()))).flat();
  const openApi = (await import("./openapi.ts")).openApiRoute(routes);
  const router = routerOf([openApi], channels);
  for (const [path, siblings] of Map.groupBy([...routes, openApi], (route) => route.path)) {
    const allow = siblings.map(({ method }) => method).join(", ");
    router.all(path, (request) => {
      const response = refuse(
        new Refusal(405, "method_not_allowed", `This route takes ${allow}.`),
        request,
      );
      response.headers.set("allow", allow);
      return response;
    });
  }
  return router.fetch;
}

/** The first route that matches a request takes it, and the groups after that one stay unloaded. */
export function createRouter(
  groups: readonly RouteGroup[],
  channels: RequestContext["channels"],
): Fetch {
  const health: Router = IttyRouter();
  health.get("/healthz", () => Response.json({ ok: true, version: VERSION }));
  const makers: (() => Promise<Matcher>)[] = [
    async () => health.fetch,
    ...groups.map((load) => async () => routerOf(await load(), channels).fetch),
    () => lastMatcher(groups, channels),
  ];
  const matchers: Matcher[] = [];

  const dispatch: Fetch = async (request, env, ctx) => {
    for (const [index, make] of makers.entries()) {
      const match = (matchers[index] ??= await make());
      const response = await match(request, env, ctx);
      if (response) return response;
    }
    // Bad settings are the more useful answer, so they are refused first.
    settingsOf(env);
    throw new Refusal(
      404,
      "not_found",
      "There is no such route. GET /api/openapi.json lists them.",
    );
  };

  return (request, env, ctx) =>
    withCors(request, env, () =>
      dispatch(request, env, ctx).catch((error: unknown) =>
        refuse(explain(error, request, env), request),
      ),
    );
}
