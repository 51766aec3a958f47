import { expect, onTestFinished, test } from "vitest";
import { upgrade } from "./upgrade.ts";

test("the first list after an upgrade has the schedule of a sleeping 0.1.0 chat, which can be paused", async () => {
  const { release, deployment } = await upgrade("0.1.0", { downtimeMs: 0 });
  onTestFinished(deployment.close);

  const { admin } = deployment;
  const chat_id = release.chats.scheduled;
  await expect
    .poll(() => admin.get("/api/schedules"))
    .toMatchObject({
      schedules: [{ chat_id, prompt: "tick", state: "active" }],
      incomplete: false,
    });
  await admin.ok("PATCH", `/api/schedules/chat.${chat_id}.1`, { paused: true });
  expect((await admin.say(chat_id, "/call schedule__list")).reply).toContain("paused");
});
