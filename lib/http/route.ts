import type * as z from "zod";
import type { Caller } from "../../schema/keys.ts";
import type { Settings } from "../../schema/settings.ts";

import type { Env } from "../runtime/env.ts";

/** What every handler is given. lib/chat/channel.ts adds `channels`. */
export interface RequestContext {
  request: Request;
  env: Env;
  settings: Settings;
  ctx: ExecutionContext;
}

/** What a handler is given on any route that is not `open`. */
export type CallerContext = RequestContext & { caller: Caller };

/**
 * `open` routes get no caller: one that does anything must check a signature itself. `workspace`
 * routes take members and workspace keys alike, and must check which workspace a key is for.
 */
export type Access = "open" | "workspace" | "member" | "admin";

/** What a route offers the holder of a visitor's token. Whatever is not listed is refused or hidden. */
export interface VisitorAccess<Result = unknown> {
  /** The fields of the body that a visitor may send. */
  body?: readonly string[];
  /** The same for the query. With `token` among them, the token may come there. */
  query?: readonly string[];
  /** `MAX_VISITOR_BODY_BYTES` unless given. */
  maxBodyBytes?: number;
  /**
   * Makes the visitor's answer of the handler's; lib/chat/visitor-view.ts has the views of a chat.
   * With `by_handler`, as for a stream or a download, the handler must itself heed `caller.visitor`.
   */
  view: "by_handler" | { of(result: Result, visitor: Caller): unknown }["of"];
}

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}+`
    ? Name
    : Path extends `${string}:${infer Name}`
      ? Name
      : never;

export interface Route<
  Path extends string = string,
  Who extends Access = Access,
  Body = unknown,
  Query = unknown,
  Result = unknown,
> {
  /** A browser's preflight carries no key, so an `OPTIONS` route that answers one must be `open`. */
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";
  /** `:name` is one segment, and a last `:name+` is all the rest. */
  path: Path;
  access: Who;
  /** Opens the route to viewers, whatever its `access`. Without it they get a 403. */
  viewers?: true;
  summary: string;
  /** Without a schema the body is left unread, for the handler. `NoBody` refuses any field. */
  body?: z.ZodType<Body>;
  /** For an open route: parsed, a stranger's 8 MiB of JSON could fill the isolate's memory. */
  maxBodyBytes?: number;
  /** The body has `files`. They do not count towards its limit, and it may be a multipart form. */
  takesFiles?: boolean;
  query?: z.ZodType<Query>;
  /** Request headers that the route honours, each with a description for OpenAPI. */
  headers?: Record<string, string>;
  response?: z.ZodType<Result>;
  /** Opens the route to visitors. Without it they get a 403. */
  visitor?: VisitorAccess<NoInfer<Result>>;
  /** 200 unless given. */
  status?: number;
  handle(
    context: RequestContext & {
      params: Record<ParamNames<Path>, string>;
      caller: Who extends "open" ? null : Caller;
      body: Body;
      query: Query;
    },
  ): Promise<NoInfer<Result> | Response>;
}

/**
 * Declares a route once, for the router, its input checks and the OpenAPI document alike.
 *
 * @example
 * route({
 *   method: "GET", path: "/api/me", access: "member", summary: "Describe the caller",
 *   response: Me,
 *   handle: async ({ caller }) => ({ owner: caller.owner }),
 * })
 */
export function route<Path extends string, Who extends Access, Body, Query, Result>(
  definition: Route<Path, Who, Body, Query, Result>,
): Route {
  return definition;
}

/**
 * Lets `work` finish even if the client hangs up, which would otherwise cancel it. For senders that
 * wait only a moment for their answer and may never send the event again.
 */
export function outlastClient<T>(
  ctx: Pick<ExecutionContext, "waitUntil">,
  work: Promise<T>,
): Promise<T> {
  // The caller gets the failure.
  ctx.waitUntil(work.catch(() => {}));
  return work;
}
