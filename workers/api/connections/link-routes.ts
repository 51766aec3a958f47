// The pages behind a connect link: one that names who will hold the token, the redirect to the
// server's OAuth provider, the callback from there, and one that says how it ended.

import { randomHex } from "../../../lib/crypto/hash.ts";
import { seal, unseal } from "../../../lib/crypto/seal.ts";
import { announce } from "../../../lib/db/audit.ts";
import { listingFor } from "../../../lib/db/connections.ts";
import { type AdminServer, findServers, isPersonal, targetOf } from "../../../lib/db/servers.ts";
import { readText } from "../../../lib/http/input.ts";
import { publicUrl } from "../../../lib/http/links.ts";
import { type RequestContext, route } from "../../../lib/http/route.ts";
import { parseActor } from "../../../lib/identity/actor.ts";
import {
  CONNECT_PATH,
  CONSENT_MS,
  clientDocumentUrl,
  clientMetadata,
  type Invitation,
  readConnectLink,
  spentLink,
} from "../../../lib/identity/connect-links.ts";
import { mayFollowLink, mayStillConnect } from "../../../lib/identity/connections.ts";
import { fromAnswer, Refusal } from "../../../lib/runtime/refusal.ts";
import type { UpstreamApi } from "../../../lib/runtime/upstream-api.ts";
import { preview } from "../../../lib/text/text.ts";
import type { Target } from "../../../schema/servers.ts";
import { DAY_MS } from "../../../schema/time.ts";
import { cookiesNamed, isSameOrigin } from "../../router/auth/cookie.ts";
import { signedInCaller } from "../../router/auth/identify.ts";
import { disconnect } from "./disconnect.ts";
import { describePerson, PAGE_HEADERS, page } from "./page.ts";

/** A page in a browser's history stops telling of somebody's account after this long. */
const RECEIPT_MS = DAY_MS;
const TRY_AGAIN =
  'To connect, use Settings → Accounts in Dunlin, or say "connections" to the bot in Slack.';

interface Invited {
  invitation: Invitation;
  server: AdminServer;
  target: Target;
  upstream: UpstreamApi;
}

/** Named for its `state`, so that one browser can connect several servers at once. */
function cookieFor(
  { settings, request }: RequestContext,
  state: string,
): { name: string; set(value: string, ms: number): string } {
  const secure = publicUrl(settings, request).startsWith("https:");
  const name = `${secure ? "__Host-" : ""}dunlin_connect_${state}`;
  // Lax, as it must come along when the provider sends the browser back.
  const attributes = `Path=/; HttpOnly; SameSite=Lax${secure ? "; Secure" : ""}`;
  return { name, set: (value, ms) => `${name}=${value}; Max-Age=${ms / 1000}; ${attributes}` };
}

/** The server must still be the one that the link was made for, and so must the person. */
async function resolve(context: RequestContext, invitation: Invitation): Promise<Invited> {
  const { env } = context;
  const [server] = await findServers(env, { slugs: [invitation.slug] });
  if (server?.upstream !== invitation.upstream) throw spentLink();
  if (!(await mayStillConnect(env, server.options, invitation.actor))) throw spentLink();
  const signedIn = await signedInCaller(context);
  if (signedIn && !mayFollowLink(server.options, invitation.actor, signedIn)) {
    const message = `This link was made for ${describePerson(invitation)}, and you are signed in as ${signedIn.owner}. To connect an account of your own, use Settings → Accounts in Dunlin.`;
    throw new Refusal(403, "wrong_person", message);
  }
  const target = targetOf(server, invitation.actor);
  return { invitation, server, target, upstream: env.UPSTREAM.getByName(target.upstream) };
}

async function openLink(context: RequestContext): Promise<Invited & { connected: boolean }> {
  const link = new URL(context.request.url).searchParams.get("link") ?? "";
  const invited = await resolve(context, await readConnectLink(context.settings, link));
  const { spent, connected } = await invited.upstream.inspectLink(invited.invitation.issued_at);
  if (spent) throw spentLink();
  return { ...invited, connected };
}

function holderOf({ server, invitation }: Pick<Invited, "server" | "invitation">): string {
  return isPersonal(server.options)
    ? describePerson(invitation)
    : "everyone who may use this server in Dunlin";
}

/** Looking spends nothing, since link previews and scanners look too. */
async function showLink(context: RequestContext): Promise<Response> {
  const invited = await openLink(context);
  const { server, connected } = invited;
  return page({
    title: `Connect ${server.slug}`,
    paragraphs: [
      `You are about to let ${holderOf(invited)} act with your account at ${server.url}.`,
      isPersonal(server.options)
        ? "Go on only if that is you. If somebody sent you this link, close this page."
        : "Go on only if you mean to share that account.",
      ...(connected ? ["An account is connected already. Connecting replaces it."] : []),
    ],
    buttons: connected ? ["Connect", "Disconnect"] : ["Connect"],
  });
}

async function useLink(context: RequestContext): Promise<Response> {
  const { env, request, settings } = context;
  // Another site's form would take the browser past the page that names the holder.
  if (!isSameOrigin(context))
    throw new Refusal(403, "cross_origin", "Open the link, and press the button on its page.");
  const invited = await openLink(context);
  const { invitation, server, target, upstream } = invited;
  const { actor, issued_at } = invitation;
  if (new URLSearchParams(await readText(request)).get("action") === "disconnect") {
    await disconnect(env, server, actor, issued_at);
    return page({
      title: `${server.slug} is disconnected`,
      paragraphs: ["Dunlin has erased its tokens."],
    });
  }

  const state = randomHex(16);
  const base = publicUrl(settings, request);
  const location = await fromAnswer(upstream.startConnect(target, { issued_at, base, state }));
  const cookie = cookieFor(context, state).set(
    await seal(settings, { state, started: invitation }),
    CONSENT_MS,
  );
  return new Response(null, {
    status: 303,
    headers: { ...PAGE_HEADERS, location, "set-cookie": cookie },
  });
}

async function startedHere(context: RequestContext, state: string): Promise<Invitation> {
  const [sealed = ""] = cookiesNamed(context.request, cookieFor(context, state).name);
  const cookie = await unseal<{ state?: string; started: Invitation }>(context.settings, sealed);
  if (cookie?.state === state) return cookie.started;
  throw new Refusal(
    403,
    "wrong_browser",
    "This was started in another browser, or too long ago. Ask for a new link, and stay in one browser.",
  );
}

/** Only the provider has seen the `state` that came with these words, so they are its own. */
function whyNoCode({ error, error_description }: Record<string, string | undefined>): string {
  const said = [error, error_description].filter(Boolean).join(": ");
  const reason =
    error === "access_denied" ? "Access was declined" : "The provider did not let you in";
  return said ? `${reason}. It said: "${preview(said)}"` : `${reason}, and gave no reason.`;
}

/** It redirects, since the address that holds the code cannot be loaded twice. */
async function finish(context: RequestContext): Promise<Response> {
  const query = Object.fromEntries(new URL(context.request.url).searchParams);
  const { state = "", code, iss } = query;
  const { invitation, target, upstream } = await resolve(
    context,
    await startedHere(context, state),
  );
  if (!code) throw new Refusal(400, "declined", whyNoCode(query));
  await announce(
    { env: context.env, caller: invitation },
    { action: "connection.create", target: invitation.slug },
  );
  await fromAnswer(upstream.finishConnect(target, { state, code, iss }));
  const receipt = encodeURIComponent(await seal(context.settings, { finished: invitation }));
  const location = `${CONNECT_PATH}/done?receipt=${receipt}`;
  const cookie = cookieFor(context, state).set("", 0);
  return new Response(null, {
    status: 303,
    headers: { ...PAGE_HEADERS, location, "set-cookie": cookie },
  });
}

/** Says how the account stands now, however often it is loaded. */
async function showOutcome({ env, settings, request }: RequestContext): Promise<Response> {
  const receipt = new URL(request.url).searchParams.get("receipt") ?? "";
  const invitation = (await unseal<{ finished?: Invitation }>(settings, receipt))?.finished;
  if (!invitation || invitation.issued_at + RECEIPT_MS <= Date.now()) {
    const paragraphs = ["Dunlin lists your accounts, and whether each is connected."];
    return page({ title: "This page is out of date", paragraphs, back: "/settings/accounts" });
  }
  const { slug, actor, issued_at } = invitation;
  const back = parseActor(actor).kind === "key" ? "/chats" : undefined;
  const [server] = await findServers(env, { slugs: [slug] });
  const isConnected =
    server?.upstream === invitation.upstream &&
    (await env.UPSTREAM.getByName(targetOf(server, actor).upstream).inspectLink(issued_at))
      .connected;
  if (!server || !isConnected)
    return page({ title: `${slug} is no longer connected`, paragraphs: [TRY_AGAIN], back });

  const problem = (await listingFor(env, server, actor))?.health.error;
  return page({
    title: `${slug} is connected`,
    back,
    paragraphs: [
      `It is connected for ${holderOf({ server, invitation })}.`,
      problem
        ? `Its tools could not be listed yet: ${problem}`
        : "Its tools are there from your next message on.",
    ],
  });
}

/** A person reads these answers, so a refusal is a page too. */
function asPage(handle: (context: RequestContext) => Promise<Response>): typeof handle {
  return (context) =>
    handle(context).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return page({
        title: "That did not work",
        paragraphs: [error.message, TRY_AGAIN],
        back: "/settings/accounts",
        status: error.status,
      });
    });
}

export const connectLinkRoutes = [
  route({
    method: "GET",
    path: `${CONNECT_PATH}/start`,
    access: "open",
    summary: "Show a connect link's page, which names who will hold the token",
    handle: asPage(showLink),
  }),
  route({
    method: "POST",
    path: `${CONNECT_PATH}/start`,
    access: "open",
    summary: "Spend a connect link, and send the browser to the provider",
    status: 303,
    handle: asPage(useLink),
  }),
  route({
    method: "GET",
    path: `${CONNECT_PATH}/callback`,
    access: "open",
    summary: "Take the browser back from a server's OAuth provider",
    handle: asPage(finish),
  }),
  route({
    method: "GET",
    path: `${CONNECT_PATH}/done`,
    access: "open",
    summary: "Say whether an account that was just connected still is",
    handle: asPage(showOutcome),
  }),
  route({
    method: "GET",
    path: `${CONNECT_PATH}/client.json`,
    access: "open",
    summary: "Describe Dunlin as an OAuth client",
    async handle({ settings, request }) {
      const base = publicUrl(settings, request);
      return { client_id: clientDocumentUrl(base), ...clientMetadata(base) };
    },
  }),
];
