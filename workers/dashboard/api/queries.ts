import {
  MutationCache,
  QueryCache,
  QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { ApiError, api, type Query, withQuery } from "./client.ts";

export const SESSION = "/api/session";
export const REFRESH_MS = 5000;
/** For what is changing while it is watched. */
export const LIVE_MS = 700;

function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}

/** A session that has ended leads back to the sign-in form, whichever request finds out. */
function noticeSignOut(error: unknown): void {
  if (error instanceof ApiError && error.status === 401) queryClient.setQueryData([SESSION], null);
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // A local deployment answers even when the browser believes that it is offline.
    queries: { networkMode: "always", retry: (count, error) => count < 2 && !isRefusal(error) },
    mutations: { networkMode: "always" },
  },
});

interface ResourceOptions<Data> {
  query?: Query;
  /** How long until it is read again; false for never. */
  refreshMs?: number | false | ((data: Data | undefined) => number | false);
}

/** Reads a route and keeps it fresh. While a new `query` loads, the last answer stays. */
export function useResource<Data>(
  url: string,
  { query = {}, refreshMs = REFRESH_MS }: ResourceOptions<Data> = {},
): UseQueryResult<Data> {
  return useQuery({
    queryKey: [url, query],
    queryFn: () => api<Data>("GET", withQuery(url, query)),
    refetchInterval: ({ state }) =>
      !isRefusal(state.error) &&
      (typeof refreshMs === "function" ? refreshMs(state.data) : refreshMs),
    placeholderData: (last, from) => (from?.queryKey[0] === url ? last : undefined),
  });
}

/** Reads again whatever is on screen and has a URL that starts with `prefix`. */
export function refresh(prefix = "/api/"): void {
  void queryClient.invalidateQueries({
    predicate: ({ queryKey: [url] }) => url !== SESSION && String(url).startsWith(prefix),
  });
}

/** Changes something, and then brings the page up to date. */
export function useAction<Input = void, Answer = unknown>(
  act: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer) => void,
): UseMutationResult<Answer, Error, Input> {
  return useMutation({
    mutationFn: async (input: Input) => act(input),
    onSuccess(answer) {
      onDone?.(answer);
      refresh();
    },
  });
}
