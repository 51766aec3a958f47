import { expect, onTestFinished, test } from "vitest";
import { SETTINGS } from "./deployment.ts";
import { upgrade } from "./upgrade.ts";

const reversed = (text: string) => text.split("").reverse().join("");

test("what 0.1.0 sealed is sealed again, and works without its key", async () => {
  const ENCRYPTION_KEY = "the-new-encryption-key-0123456789abcdef";
  const settings = { ENCRYPTION_KEY, ENCRYPTION_KEY_PREVIOUS: SETTINGS.ENCRYPTION_KEY };
  const { release, deployment } = await upgrade("0.1.0", { settings });
  onTestFinished(deployment.close);
  const rotate = () => deployment.admin.post("/api/rotate-key");
  await expect.poll(rotate).toMatchObject({ remaining: 0, unreadable: [] });
  await deployment.serve("dunlin", { ENCRYPTION_KEY });
  await expect.poll(rotate).toMatchObject({ remaining: 0, unreadable: [], resealed: 0 });

  const ask = async (slug: string) =>
    (await deployment.as(release.key).say(release.chats.finished, `/call ${slug}__whoami`)).reply;
  for (const slug of ["crm", "own"])
    expect(await ask(slug)).toBe(`Results: ${reversed("Bearer crm-key /mcp?tenant=7")}`);
  expect(await ask("wiki")).toBe(`Results: ${reversed("Bearer access-2 /mcp")}`);
  expect((await deployment.sendHookEvent("closed")).chat_id).toBe(release.chats.hook);
});
