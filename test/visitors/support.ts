import { Client } from "../support/client.ts";

let serial = 0;

/** A new assistant, and a key of a new owner that may use it. */
export async function openShop(admin: Client, assistant = {}, key = {}) {
  const [slug, owner] = [`desk${++serial}`, `shop${serial}`];
  await admin.ok("PUT", `/api/assistants/${slug}`, assistant);
  const { id, token } = await admin.post("/api/keys", { owner, ...key });
  const backEnd = new Client(admin.url, token);
  return {
    slug,
    owner,
    backEnd,
    visitor: (visitor = "ann", rest = {}) =>
      visitorOf(backEnd, { assistant: slug, visitor, ...rest }),
    revoke: () => admin.ok("DELETE", `/api/keys/${id}`),
  };
}

export async function visitorOf(backEnd: Client, body: object) {
  return new Client(backEnd.url, (await backEnd.post("/api/tokens", body)).token);
}

/** The chats that a client can list. */
export async function idsIn(client: Client, query = "") {
  return (await client.get(`/api/chats${query}`)).chats.map(({ id }) => id);
}
