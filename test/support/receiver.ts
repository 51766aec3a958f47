// The far end of an alert or a callback.

import { serveForTest } from "./site.ts";

export const SECRET_PATH = "/services/planted-path-secret";

/** Keeps each body as it came, since that is what is signed. With no `status` it never answers. */
export async function startReceiver(status: number | null = 204) {
  const receiver = {
    url: "",
    status,
    headers: {} as Record<string, string>,
    requests: [] as { text: string; headers: any; url?: string; status: number | null }[],
    ids: () => receiver.requests.map(({ headers }) => headers["webhook-id"]),
    /** The bodies that it has accepted. */
    taken: () => receiver.requests.filter(({ status }) => status === 204),
  };
  const server = await serveForTest(({ headers, url }, response, _body, text) => {
    receiver.requests.push({ text, headers, url, status: receiver.status });
    if (receiver.status) response.writeHead(receiver.status, receiver.headers).end();
  });
  receiver.url = server.url + SECRET_PATH;
  return receiver;
}
