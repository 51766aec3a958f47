import { expect, test } from "vitest";
import { followLink, press, startOAuthMcp } from "../support/oauth-server.ts";
import { BOT, like, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack({ ALLOW_PRIVATE_URLS: "on" });

async function addCrm(auth = {}) {
  const { url } = await startOAuthMcp();
  await world.admin.register("crm", url, { auth: { type: "oauth", scope: "user", ...auth } });
}

async function whisperedLink(count: number) {
  await expect.poll(() => world.slack.whispers("ada")).toHaveLength(count);
  return /<(\S+)\|crm>/.exec(world.slack.whispers("ada")[count - 1])![1];
}

test("a direct message brings a link that names the person, and a channel gets no personal server", async () => {
  const { slack, model } = world;
  await addCrm();
  const channel = (await slack.direct("conversations.open", { users: BOT }, "ada")).channel.id;
  const first = await slack.say("hello", { channel });
  const link = await whisperedLink(1);
  expect(await (await fetch(link)).text()).toContain(`(${slack.actor("ada")})`);
  expect(JSON.stringify([await slack.replies(first), model.requests])).not.toContain("/oauth/");

  await followLink(link, "ada's account");
  model.next({ calls: [{ name: "crm__whoami" }] });
  await slack.until(await slack.say("who am I?", { channel }), [like("ada's account")]);
  await slack.until(await slack.mention("in public"), [like("in public")]);
  expect(world.model.offered("crm")).toEqual([]);

  await slack.say("connections", { channel });
  expect(await (await press(await whisperedLink(2), "disconnect")).text()).toContain(
    "is disconnected",
  );
  expect((await world.admin.get("/api/connections/crm/actors")).actors).toEqual([]);
});

test("where groups are allowed, a thread offers one link, and each turn has its own actor's account", async () => {
  const { slack } = world;
  await addCrm({ allow_in_groups: true });
  const root = await slack.mention("one");
  const link = await whisperedLink(1);
  await slack.say("two", { in: root });
  await slack.until(root, [like("one"), like("two")]);

  await followLink(link);
  await slack.say("three", { in: root });
  await slack.until(root, [like("one"), like("two"), like("three")]);
  expect(world.model.offered("crm")).toEqual(["crm__whoami"]);
  expect(slack.whispers("ada")).toHaveLength(1);

  await slack.say("four", { in: root, as: "bob" });
  await expect.poll(() => slack.whispers("bob")).toHaveLength(1);
  expect(world.model.offered("crm")).toEqual([]);
});
