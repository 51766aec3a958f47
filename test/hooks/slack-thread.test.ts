import { expect, test } from "vitest";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { like, shown, useDunlinWithSlack } from "../support/slack.ts";
import { addHook, githubExamples } from "./support.ts";

const world = useDunlinWithSlack();

test("GitHub's events are triaged with tools, approved and continued in one Slack thread", async () => {
  const { slack, admin, model } = world;
  const mcp = await startMcp({ tools: [tool("search", READ_ONLY), "label"] });
  await admin.addServer("github", mcp.url, { approvers: [slack.actor("ada")] });
  const hook = await addHook(world, {
    chat_key: "{{repository.full_name}}#{{issue.number}}",
    title: "{{issue.title}}",
    prompt: "Issue {{issue.number}} was {{action}}.",
    servers: ["github"],
    deliver: { slack_channel: "#alerts" },
  });
  const examples = githubExamples("issues");
  const opened = examples.find(({ action }) => action === "opened");
  const labeled = examples.find(
    ({ action, issue }) => action === "labeled" && issue.id === opened.issue.id,
  );

  model.next(
    { calls: [{ name: "github__search" }] },
    { calls: [{ name: "github__label" }] },
    { text: "A typo." },
  );
  const { chat_id } = await hook.send(opened);
  const thread = await world.slack.threadOf(chat_id);
  expect(thread.text).toBe(opened.issue.title);
  expect(shown(thread)).toContain(`${world.url}/chats/${chat_id}`);
  const [card] = await slack.cards(thread);
  expect(mcp.seen("tools/call")).toMatchObject([{ params: { name: "search" } }]);
  await slack.press(card, "Approve", "ada");
  const said = [like("Approved by"), "A typo."];
  await slack.until(thread, said);
  expect(mcp.seen("tools/call")).toHaveLength(2);

  await hook.send(opened);
  await hook.change({ system_prompt: "Be brief." });
  await hook.send(labeled);
  said.push(`You said: Issue ${opened.issue.number} was labeled.`);
  await slack.until(thread, said);
  model.next({ text: "In the README." });
  await slack.say("where?", { in: thread, as: "bob" });
  await slack.until(thread, [...said, "In the README."]);
  expect((await world.slack.threadOf(chat_id)).ts).toBe(thread.ts);
  await hook.until("started", "duplicate", "started");
});

test("without a chat_key each event has a thread, and a payload pings nobody", async () => {
  const { slack } = world;
  const hook = await addHook(world, {
    prompt: "{{$headers.x-github-event}} in {{repository.name}} {{note}}",
    deliver: { slack_channel: slack.channels.alerts },
  });
  for (const event of ["push", "pull_request", "workflow_run"]) {
    const payload = { ...githubExamples(event)[0], note: "<!channel>" };
    const thread = await world.slack.threadOf(
      (await hook.send(payload, { "x-github-event": event })).chat_id,
    );
    await slack.until(thread, [like(`${event} in ${payload.repository.name}`)]);
    expect([thread, ...(await slack.replies(thread))].map(({ text }) => text).join()).not.toContain(
      "<!channel>",
    );
  }
});
