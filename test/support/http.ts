import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";

export type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  body: any,
  text: string,
) => unknown;

/** An HTTP server on loopback. A JSON body reaches the handler parsed. */
export async function serve(handler: Handler, port = 0) {
  const server = createServer((request, response) => {
    text(request)
      .then((body) =>
        handler(request, response, /^[[{]/.test(body) ? JSON.parse(body) : body, body),
      )
      .catch((error) => response.destroy(error));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address() as { port: number };
  return {
    port: address.port,
    url: `http://127.0.0.1:${address.port}`,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** A loopback port on which nothing listens. */
export async function freePort() {
  const server = await serve(() => {});
  await server.close();
  return server.port;
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response
    .writeHead(status, { "content-type": "application/json", ...headers })
    .end(JSON.stringify(body));
}

/** Holds something back until the test lets it go. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers<void>();
  return { opened: promise, open: resolve };
}
