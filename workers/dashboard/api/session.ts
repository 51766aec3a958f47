import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Role } from "../../../schema/keys.ts";
import type { Session } from "../../../schema/session.ts";
import { ApiError, api } from "./client.ts";
import { queryClient, SESSION } from "./queries.ts";

async function readSession(): Promise<Session | null> {
  try {
    return await api<Session>("GET", SESSION);
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  }
}

/** Its data is null while nobody is signed in. */
export function useSession(): UseQueryResult<Session | null> {
  return useQuery({ queryKey: [SESSION], queryFn: readSession, staleTime: 60_000 });
}

export function useRole(): Role {
  return useSession().data?.role ?? "member";
}

/** True for admins and viewers, who see everyone's runs and usage, and the servers. */
export function useSeesAll(): boolean {
  return useRole() !== "member";
}

export function useIsAdmin(): boolean {
  return useRole() === "admin";
}

export async function signIn(token: string): Promise<void> {
  await api("POST", SESSION, { token });
  const session = await readSession();
  if (!session) throw new Error("The key is good, but this browser did not keep the cookie.");
  // What the last person saw is not for the next.
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION });
  await queryClient.cancelQueries();
  queryClient.setQueryData([SESSION], session);
}

export async function signOut(): Promise<void> {
  await api("DELETE", SESSION);
  location.assign("/");
}
