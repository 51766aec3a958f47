// Stores an assistant, its library, and chats with it from each kind of client. All are Bob's.

import { callOf, PNG, pdfOf, sent } from "../support/files.ts";
import type { Deployment } from "./deployment.ts";
import type { Outside } from "./outside.ts";
import { until } from "./until.ts";

const DOCUMENTS = {
  "refunds.md": "# Refunds\n\nA refund takes five days.\n\n## Größe\n\nParcels weigh two kilos.",
  "hours.pdf": pdfOf("The desk opens at nine"),
};
const SKILL = "---\nname: triage\ndescription: Sorts tickets\n---\nAsk for the order number.";

async function stockLibrary({ admin }: Deployment) {
  await admin.post("/api/knowledge", { name: "handbook", description: "How we work" });
  for (const [path, content] of Object.entries(DOCUMENTS))
    await admin.ok("PUT", `/api/knowledge/handbook/documents/${path}`, content);
  await admin.ok("PUT", "/api/skills/triage/files/SKILL.md", SKILL);
  await admin.ok("PUT", "/api/skills/triage/files/levels.md", "Level one is urgent.");
}

/** The desk has two versions, and only the group `support` may use it. */
async function addDesk({ admin }: Deployment) {
  await admin.post("/api/servers", { slug: "shop", url: "https://shop.example/mcp" });
  await admin.ok("PUT", "/api/people/bob", { identities: ["key:bob"], groups: ["support"] });
  const desk = {
    name: "Desk",
    actors: ["group:support"],
    servers: ["shop", "guarded"],
    knowledge: ["handbook"],
    skills: ["triage"],
    memory: "person",
    params: { temperature: 0.5 },
  };
  for (const system_prompt of ["You were the first desk.", "You are the second desk."])
    await admin.ok("PUT", "/api/assistants/desk", { ...desk, system_prompt });
}

async function finishedChats({ as }: Deployment, { model }: Outside, key: string) {
  const bob = as(key);
  const assistant = "desk";
  const cited = await bob.chat(callOf("knowledge__search", { query: "refund" }), { assistant });
  const feedback = { rating: "down", comment: "Too slow" };
  const reply = (await bob.messages(cited.id)).at(-1);
  await bob.ok("PUT", `/api/chats/${cited.id}/messages/${reply.id}/feedback`, feedback);
  const replay = await bob.post(`/api/runs/${cited.run_id}/replay?wait=60`);
  await bob.chat(callOf("memory__save", { text: "Bob drinks rooibos" }), { assistant });

  const files = [
    sent("notes.txt", "Größe 語 😀"),
    sent("plan.pdf", pdfOf("Plan B")),
    sent("dot.png", PNG),
  ];
  const filed = await bob.chat("Keep these", { assistant, files });
  const written = await bob.say(filed.id, callOf("write_file", { name: "a.csv", content: "a,b" }));

  model.next({ text: '{"total": 1}' });
  const typed = await bob.chat("Count", { output_schema: { required: ["total"] } });
  return { chats: { cited, filed, typed }, replay, written: written.files[0].path };
}

/** Each waits for a person or a server, and one has a message with a file in its queue. */
async function waitingChats({ as }: Deployment, { shop }: Outside, key: string) {
  const bob = as(key);
  const question = await bob.chat("/call shop__buy", { assistant: "desk" });
  const task = await bob.start("/call shop__ship", { assistant: "desk" });
  await until("the task", () => shop.polls > 0);
  const queued = { text: "queued with a file", files: [sent("late.txt", "Late words")] };
  await bob.post(`/api/chats/${task.id}/messages`, queued);
  return { question, task };
}

/** A chat that waits for its sub-agent, which waits for an approval. */
async function delegatingChats({ as }: Deployment, { model }: Outside, key: string) {
  model.rule = ({ lastUser, lastResults }) =>
    lastUser.startsWith("/call spawn_agent") && lastResults.length > 0
      ? { calls: [{ name: "wait_agent" }] }
      : undefined;
  const parent = await as(key).chat(callOf("spawn_agent", { task: "/call guarded__whoami" }));
  model.rule = undefined;
  const [{ chat_id }] = (await as(key).run(parent.run_id)).summary.agents;
  return { parent, child: { id: chat_id } };
}

/** Clients that name a conversation in their own way, and a visitor. */
async function otherClients({ as }: Deployment, key: string) {
  const bob = as(key);
  const completion = await bob.request("POST", "/v1/chat/completions", {
    model: "desk",
    messages: [{ role: "user", content: "first through /v1" }],
  });
  const messages = [{ id: "m1", role: "user", parts: [{ type: "text", text: "first in a page" }] }];
  await bob.post("/api/ui/chat", { id: "page", assistant: "desk", messages });

  const asked = { assistant: "desk", visitor: "guest:7", expires_in_seconds: 86_400 };
  const { token } = await bob.post("/api/tokens", asked);
  const visit = await as(token).chat("I am a visitor");
  const chats = { completion: { id: completion.headers.get("x-dunlin-chat-id") }, visit };
  return { chats, visitor_token: token, completion: completion.body.choices[0].message.content };
}

export async function useAssistants(deployment: Deployment, outside: Outside) {
  await stockLibrary(deployment);
  await addDesk(deployment);
  const { token: key } = await deployment.admin.post("/api/keys", {
    owner: "bob",
    label: "Laptop",
  });
  const { chats: finished, replay, written } = await finishedChats(deployment, outside, key);
  const { chats: named, ...given } = await otherClients(deployment, key);
  const delegating = await delegatingChats(deployment, outside, key);
  const waiting = await waitingChats(deployment, outside, key);

  const resting = Object.values({ ...finished, ...named, question: waiting.question });
  const chats = Object.entries({ ...finished, ...named, ...waiting, ...delegating });
  return {
    open: Object.values({ ...waiting, ...delegating }),
    paths: [
      "assistants",
      "assistants/desk/versions",
      "assistants/desk/feedback",
      "knowledge",
      "knowledge/handbook/documents",
      "knowledge/handbook/search?q=parcel",
      "skills/triage",
      "memories",
      `chats/${finished.cited.id}/feedback`,
      `runs/${finished.cited.run_id}`,
      `runs/${replay.run_id}/replay`,
      ...resting.flatMap(({ id }) => [`chats/${id}`, `chats/${id}/messages`]),
    ],
    known: {
      key,
      ...given,
      written,
      chats: Object.fromEntries(chats.map(([name, { id }]) => [name, id])),
      cited_run: finished.cited.run_id,
    },
  };
}
