import { expect, test } from "vitest";
import { actorOfRetry } from "../../lib/identity/chats.ts";

const MEMBER = { owner: "ada", actor: "key:ada", role: "member" } as const;
const ADMIN = { owner: "bo", actor: "key:bo", role: "admin" } as const;

test.each([
  [MEMBER, "slack:T1:U1", MEMBER.actor],
  [MEMBER, "hook:github", MEMBER.actor],
  [MEMBER, "key:admin", MEMBER.actor],
  [ADMIN, "slack:T1:U1", "slack:T1:U1"],
  [ADMIN, "key:admin", ADMIN.actor],
])("%j, retrying a message of %s, has the rights of %s", async (asker, author, actor) => {
  expect(await actorOfRetry({} as any, asker, author)).toBe(actor);
});
