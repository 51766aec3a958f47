// A web site with a support chat. Its one job for the chat is `POST /token`, which trades the site's
// key for a visitor's token. docs/visitors.md says how to run it.

import { createHash, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildSync } from "esbuild";

const { DUNLIN_URL, DUNLIN_KEY, ASSISTANT = "helpdesk", PORT = "3000" } = process.env;
if (!DUNLIN_URL || !DUNLIN_KEY) throw new Error("Set DUNLIN_URL and DUNLIN_KEY.");
const dunlin = new URL(DUNLIN_URL).origin;

async function giveToken(request, response) {
  // A site with a sign-in uses its own id for the customer. This one knows a browser by a secret.
  const secret = /(?:^|; )visitor=([\w-]{36})/.exec(request.headers.cookie)?.[1] ?? randomUUID();
  const visitor = createHash("sha256").update(secret).digest("hex").slice(0, 24);
  const answer = await fetch(`${dunlin}/api/tokens`, {
    method: "POST",
    headers: { authorization: `Bearer ${DUNLIN_KEY}` },
    body: JSON.stringify({ assistant: ASSISTANT, visitor }),
  });
  if (!answer.ok) throw new Error(`Dunlin gave no token: ${await answer.text()}`);
  const body = JSON.stringify({ ...(await answer.json()), dunlin });
  response.setHeader("set-cookie", `visitor=${secret}; Max-Age=2592000; HttpOnly; SameSite=Lax`);
  response.writeHead(200, { "content-type": "application/json" }).end(body);
}

const page = readFileSync(join(import.meta.dirname, "index.html"));
const [script] = buildSync({
  entryPoints: [join(import.meta.dirname, "chat.jsx")],
  bundle: true,
  minify: true,
  format: "esm",
  jsx: "automatic",
  write: false,
}).outputFiles;

createServer((request, response) => {
  if (request.method === "POST" && request.url === "/token")
    giveToken(request, response).catch((error) => {
      console.error(error.message);
      response.writeHead(502).end();
    });
  else if (request.url === "/chat.js")
    response.writeHead(200, { "content-type": "text/javascript" }).end(script.contents);
  else response.writeHead(200, { "content-type": "text/html" }).end(page);
}).listen(Number(PORT), "127.0.0.1", () => console.log(`Open http://127.0.0.1:${PORT}`));
