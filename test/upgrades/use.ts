// Uses a new deployment through its API until it holds something of every kind that is stored.

import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Deployment, HOOK_SECRET, ORIGIN } from "./deployment.ts";
import { type Outside, SLACK } from "./outside.ts";
import { until } from "./until.ts";
import { useAssistants } from "./use-assistants.ts";
import { restoreEmptyBackup, useOperations } from "./use-operations.ts";

async function configure({ admin }: Deployment) {
  const crm = {
    url: "https://crm.example/mcp?tenant=7",
    headers: { Authorization: "Bearer crm-key" },
  };
  await admin.post("/api/servers", { slug: "crm", ...crm, deny: ["drop_*"] });
  await admin.post("/api/servers", { slug: "guarded", ...crm, approval: "always" });
  const auth = { type: "oauth", scope: "user" };
  await admin.post("/api/servers", { slug: "wiki", url: "https://wiki.example/mcp", auth });
  await admin.ok("PUT", "/api/prices", { model: "compatible/mock", input: 3, output: 15 });
  await admin.ok("PUT", "/api/budgets", { owner: "ada", monthly_tokens: 1_000_000 });
  await admin.ok("PUT", "/api/slack/access", { users: [SLACK.user] });
  await admin.ok("PUT", `/api/slack/channels/${SLACK.channel}`, { system_prompt: "Be brief." });
  const rules = { verify: "github", prompt: "{{text}}", chat_key: "{{issue}}" };
  await admin.post("/api/hooks", { slug: "issues", secret: HOOK_SECRET, ...rules });
  return crm;
}

const cookieOf = ({ headers }: any): string => headers.get("set-cookie").split(";")[0];
const SAME_SITE = { "sec-fetch-site": "same-origin" };

/** Ada signs in, connects her account at the wiki, and lets an MCP client use Dunlin. */
async function signIn({ as, send }: Deployment, key: string) {
  const ada = as(key);
  const cookie = cookieOf(await ada.request("POST", "/api/session", { token: key }));

  const { url } = await ada.post("/api/connections/wiki/link");
  const started = await send(url, { method: "POST", headers: SAME_SITE, body: "action=connect" });
  const asked = new URL(started.headers.get("location")!).searchParams;
  const back = `${asked.get("redirect_uri")}?${new URLSearchParams({ code: "1", state: asked.get("state")! }).toString()}`;
  const page = await send(back, { headers: { cookie: cookieOf(started) } });
  if (page.status >= 400) throw new Error(await page.text());

  const redirect_uri = "https://app.example/callback";
  const { client_id } = await ada.post("/oauth/register", {
    client_name: "An app",
    redirect_uris: [redirect_uri],
    grant_types: ["authorization_code", "refresh_token"],
    token_endpoint_auth_method: "none",
  });
  const code_verifier = "v".repeat(43);
  const request = new URLSearchParams({
    response_type: "code",
    client_id,
    redirect_uri,
    resource: `${ORIGIN}/mcp`,
    code_challenge: createHash("sha256").update(code_verifier).digest("base64url"),
    code_challenge_method: "S256",
  }).toString();
  const { redirect_to } = await ada.post("/api/consent", { request, decision: "allow" });
  const code = new URL(redirect_to).searchParams.get("code")!;
  const body = new URLSearchParams({
    grant_type: "authorization_code",
    client_id,
    code,
    code_verifier,
    redirect_uri,
  });
  const { access_token, refresh_token }: any = await (
    await send("/oauth/token", { method: "POST", body })
  ).json();
  return { cookie, oauth: { client_id, access_token, refresh_token } };
}

/** An agent reports what it has, and goes. */
async function serveWorkspace({ as, send }: Deployment, key: string) {
  const path = "/api/workspaces/desk";
  const headers = { authorization: `Bearer ${key}`, upgrade: "websocket" };
  const socket = (await send(`${path}/socket?agent=a1`, { headers })).webSocket!;
  socket.accept();
  const resources = [{ kind: "plugin", source: "plugins/review", status: "ok" }];
  const skills = [{ name: "review", description: "Reviews a change" }];
  socket.send(
    JSON.stringify({ type: "report", report: { resources, starting: [], servers: [], skills } }),
  );
  await until("the agent's report", async () => (await as(key).get(path)).online);
  socket.close(1000);
  await until("the agent to go", async () => !(await as(key).get(path)).online);
  await as(key).post(`${path}/tasks/review`, { state: "working", summary: "Reading" });
}

/** Chats that stay as they are until somebody comes back to them. */
async function restingChats({ as }: Deployment, { model }: Outside, key: string, crm: object) {
  const ada = as(key);
  const options = {
    labels: { team: "ops" },
    system_prompt: "Be kind.",
    inline_servers: [{ slug: "own", ...crm }],
  };
  const finished = await ada.chat('/call notes__remember {"text": "Launch on Friday"}', options);
  await ada.say(finished.id, "/call crm__export\n/call wiki__whoami");
  const { pending_actions } = await ada.say(finished.id, "/call guarded__whoami");
  const always = { call_id: pending_actions[0].call_id, decision: "always" };
  await ada.post(`/api/chats/${finished.id}/approvals?wait=60`, always);

  const compacted = await ada.post(
    "/api/chats?wait=60",
    { text: "first" },
    { "idempotency-key": "once" },
  );
  await ada.say(compacted.id, "second");
  model.next({ text: "The summary so far." });
  await ada.post(`/api/chats/${compacted.id}/compact?wait=60`);

  const approval = await ada.chat("/call guarded__whoami");
  const caller = await ada.chat("/call ask", { tools: [{ name: "ask" }] });
  await ada.post(`/api/chats/${caller.id}/messages`, { text: "queued behind it" });
  model.next({ status: 401, error: "Bad key" });
  const failed = await ada.chat("this fails");

  const deleted = await ada.post("/api/chats", {}, { "idempotency-key": "deleted" });
  await ada.ok("DELETE", `/api/chats/${deleted.id}`);
  return { finished, compacted, approval, caller, failed };
}

/** Chats that go on by themselves, and chats of the channels. */
async function otherChats(deployment: Deployment, outside: Outside) {
  const { admin } = deployment;
  const scheduled = await admin.chat('/call schedule__set {"prompt": "tick", "in_minutes": 30}');
  outside.takesCallbacks = false;
  const undelivered = await admin.chat("call me back", {
    callback_url: "https://receiver.example/done",
  });
  const hook = { id: (await deployment.sendHookEvent("opened")).chat_id };
  await deployment.sayInSlack(`<@${SLACK.bot}> hello`, "100.000001");
  const slack = await until(
    "the Slack chat",
    async () => (await admin.get(`/api/chats?owner=slack:${SLACK.team}`)).chats[0],
  );
  const running = await admin.start("/call crm__launch");
  await admin.post(`/api/chats/${running.id}/messages`, { text: "queued behind it" });
  await until("the launch", () =>
    outside.mcp.seen("tools/call").some(({ params }) => params.name === "launch"),
  );
  await until("the callback", () => outside.callbacks[0]);
  await until("the reply in Slack", () => JSON.stringify(outside.slackCalls).includes("You said"));
  await until("the hook's turn", async () => (await admin.messages(hook.id)).length === 2);
  return { scheduled, undelivered, running, hook, slack };
}

/** Returns what its users know: the ids of their chats, their tokens, and what they can read. */
export async function useDeployment(deployment: Deployment, outside: Outside) {
  const { admin, as } = deployment;
  await restoreEmptyBackup(deployment);
  const crm = await configure(deployment);
  const key: string = (await admin.post("/api/keys", { owner: "ada", role: "member" })).token;
  const signedIn = await signIn(deployment, key);
  await serveWorkspace(deployment, key);
  const resting = await restingChats(deployment, outside, key, crm);
  const assistants = await useAssistants(deployment, outside);
  const operations = await useOperations(deployment, outside);
  const others = await otherChats(deployment, outside);
  await until("D1 to have every run", async () => {
    const open = [
      resting.approval,
      resting.caller,
      others.running,
      ...assistants.open,
      ...operations.open,
    ];
    const { runs } = await admin.get("/api/runs?status=in_progress");
    return isDeepStrictEqual(
      new Set(runs.map(({ chat_id }) => chat_id)),
      new Set(open.map(({ id }) => id)),
    );
  });

  const { runs } = await as(key).get("/api/runs");
  const paths = {
    ada: [
      "me",
      "chats",
      "chats?q=remem&label=team:ops",
      "runs",
      "usage",
      "connections",
      "grants",
      "tasks",
      "workspaces",
      "workspaces/desk",
      "workspaces/desk/tasks/review",
      ...Object.values(resting).flatMap(({ id }) => [`chats/${id}`, `chats/${id}/messages`]),
      ...runs.filter(({ status }) => status !== "in_progress").map(({ id }) => `runs/${id}`),
    ],
    admin: [
      "me",
      "keys",
      "servers",
      "prices",
      "budgets",
      "slack/access",
      "slack/channels",
      "hooks",
      "hooks/issues/deliveries",
      ...[others.hook, others.slack].map(({ id }) => `chats/${id}/messages`),
      ...assistants.paths,
      ...operations.paths,
    ],
  };
  const chats = Object.entries({ ...resting, ...others }).map(([name, { id }]) => [name, id]);
  const parts = (await admin.messages(resting.finished.id)).flatMap((message) => message.parts);
  const known = {
    key,
    ...signedIn,
    assistants: assistants.known,
    operations: operations.known,
    chats: Object.fromEntries(chats),
    file: parts.find(({ type }) => type === "file").id,
    callback_id: outside.callbacks[0].id,
    turns: (await admin.get("/api/overview?range=24h")).totals.turns,
  };
  return { paths, known };
}
