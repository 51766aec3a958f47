import { onTestFinished } from "vitest";
import { type Handler, serve } from "./http.ts";

/** `serve` for the length of one test. It stands apart, since http.ts must load without vitest. */
export async function serveForTest(handler: Handler, port = 0) {
  const server = await serve(handler, port);
  onTestFinished(server.close);
  return server;
}
