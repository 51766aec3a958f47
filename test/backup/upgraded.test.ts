import { expect, onTestFinished, test } from "vitest";
import { upgrade } from "../upgrades/upgrade.ts";

test("chats that 0.1.0 stored are exported, imported and go on", async () => {
  const { release, deployment, outside } = await upgrade("0.1.0", { downtimeMs: 0 });
  onTestFinished(deployment.close);
  const { chats } = release;
  const [admin, ada] = [deployment.admin, deployment.as(release.key)];

  for (const [name, id] of Object.entries<string>(chats)) {
    const before = await admin.messages(id);
    const file = await (name === "finished" ? ada : admin).get(`/api/chats/${id}/export`);
    await admin.ok("DELETE", `/api/chats/${id}`);
    await admin.post("/api/chats/import", file);
    expect((await admin.messages(id)).slice(0, before.length), name).toEqual(before);
  }

  expect(await ada.get(`/api/chats/${chats.finished}/files/${release.file}`)).toBe("a picture");
  expect((await ada.say(chats.finished, "/call notes__recall")).reply).toContain("on Friday");
  await ada.say(chats.compacted, "third");
  expect(outside.model.last().text).toContain("The summary so far.");
  const [{ call_id }] = (await ada.get(`/api/chats/${chats.approval}`)).pending_actions;
  const decision = { call_id, decision: "once" };
  const approved = await ada.post(`/api/chats/${chats.approval}/approvals?wait=60`, decision);
  expect(approved.outcome).toBe("completed");
  const retried = await ada.post(`/api/chats/${chats.caller}/retry?wait=60`);
  expect(retried.reply).toContain("queued behind it");
  await deployment.sayInSlack("and again", "100.000002");
  await expect.poll(() => JSON.stringify(outside.slackCalls)).toMatch(/You said.*and again/);
}, 180_000);
