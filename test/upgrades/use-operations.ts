// Stores what admins do to run a deployment: pauses, alerts, schedules, budgets and the like.

import type { Deployment } from "./deployment.ts";
import type { Outside } from "./outside.ts";
import { until } from "./until.ts";

/** Only a new deployment can be restored into, so this comes first. */
export async function restoreEmptyBackup({ admin }: Deployment) {
  const { id, format_version, key_check } = await admin.post("/api/backups", {});
  const sha256 = "0".repeat(64);
  const { signature } = await admin.post(`/api/backups/${id}/finish`, { sha256 });
  await admin.post("/api/restores", {
    id,
    format_version,
    key_check,
    sha256,
    signature,
    sections: [],
  });
  await admin.post(`/api/restores/${id}/finish`);
}

/** One of its schedules is due half an hour after the recording starts, and the other is paused. */
async function addSchedules({ admin }: Deployment) {
  const schedules = ["report", "dormant"].map((name) => ({
    name,
    cron: "30 13 * * *",
    time_zone: "Europe/Berlin",
    prompt: `Write the ${name}`,
  }));
  await admin.ok("PUT", "/api/assistants/clerk", { schedules });
  await admin.ok("PATCH", "/api/schedules/assistant.clerk.dormant", { paused: true });
}

async function pauseWithChat({ admin }: Deployment) {
  await admin.ok("PUT", "/api/assistants/stopped", {});
  await admin.ok("PUT", "/api/pause", { paused: true, assistant: "stopped", reason: "A review" });
  const paused = await admin.start("held by the pause", { assistant: "stopped" });
  await until("the chat to stop", async () => (await admin.get("/api/pause")).waiting_chats === 1);
  return paused;
}

async function failWithAlert({ admin }: Deployment, outside: Outside) {
  const alert = { on: ["delivery_failed"], url: "https://pager.example/notify?key=pager-key" };
  await admin.ok("PUT", "/api/alerts/pager", alert);
  outside.takesRedeliveries = false;
  const { run_id } = await admin.chat("this is refused", {
    callback_url: "https://moved.example/",
  });
  await until("the alert", () => outside.notices.length > 0);
  await until(
    "the notice to be noted",
    async () => (await admin.get("/api/alerts/pager")).last_attempts[0]?.waiting === 0,
  );
  return run_id;
}

/** Cy has spent his budget, Dee is suspended, Eve is being erased, and Vi may only look. */
async function addPeople({ admin, as }: Deployment) {
  const keyOf = async (owner: string, role = "member"): Promise<string> =>
    (await admin.post("/api/keys", { owner, role })).token;
  const keys = {
    spent: await keyOf("cy"),
    suspended: await keyOf("dee"),
    viewer: await keyOf("vi", "viewer"),
  };
  await admin.ok("PUT", "/api/budgets", { owner: "cy", monthly_tokens: 15 });
  await as(keys.spent).chat("all that I may spend");
  await admin.ok("PUT", "/api/people/dee", { identities: ["key:dee"], suspended: true });

  await admin.ok("PUT", "/api/people/eve", { identities: ["key:eve"] });
  const erased = await as(await keyOf("eve")).chat("forget me");
  await admin.post("/api/people/eve/erase");
  await until(
    "her chat to go",
    async () => (await admin.get("/api/people/eve")).erasure.removed.chats,
  );
  return { keys, erased };
}

export async function useOperations(deployment: Deployment, outside: Outside) {
  const { admin } = deployment;
  await addSchedules(deployment);
  const paused = await pauseWithChat(deployment);
  const undelivered_run = await failWithAlert(deployment, outside);
  const exported = await admin.chat("kept in a file");
  const file = JSON.stringify(await admin.get(`/api/chats/${exported.id}/export`));
  await admin.ok("DELETE", `/api/chats/${exported.id}`);
  await until("a key rotation", async () => (await admin.post("/api/rotate-key")).remaining === 0);
  // It indexes the audit events so far, and not those that follow.
  await deployment.runHourlyJob();
  const { keys, erased } = await addPeople(deployment);
  return {
    open: [paused],
    paths: [
      "pause",
      "alerts",
      "failed-deliveries",
      "people/bob",
      "people/dee",
      "audit?action=assistant",
      "audit?action=key.create",
      "backups",
      "rotate-key",
      "schedules/assistant.clerk.dormant",
    ],
    known: {
      keys,
      chats: { paused: paused.id, erased: erased.id, exported: exported.id },
      undelivered_run,
      condition_id: JSON.parse(outside.notices[0].body).condition_id,
      export: file,
    },
  };
}
