import { type Answer, toAnswer } from "./refusal.ts";

/** A set of functions that an object answers through one RPC method. Each takes one request. */
export type Commands<Api> = Record<keyof Api, (request: never) => unknown>;

export type RequestOf<Api extends Commands<Api>, Name extends keyof Api> = Parameters<Api[Name]>[0];
export type ResultOf<Api extends Commands<Api>, Name extends keyof Api> = Awaited<
  ReturnType<Api[Name]>
>;

export type Reply<Api extends Commands<Api>, Name extends keyof Api> = Promise<
  Answer<ResultOf<Api, Name>>
>;

/** That method, as its callers see it. */
export type Ask<Api extends Commands<Api>> = <Name extends keyof Api>(
  name: Name,
  request: RequestOf<Api, Name>,
) => Reply<Api, Name>;

export function runCommand<Api extends Commands<Api>, Name extends keyof Api>(
  api: Api,
  name: Name,
  request: RequestOf<Api, Name>,
): Reply<Api, Name> {
  return toAnswer(async () => api[name](request as never)) as Reply<Api, Name>;
}
