import { LLMock } from "@copilotkit/aimock";
import { expect, onTestFinished, test } from "vitest";
import { addHook, githubExamples } from "../hooks/support.ts";
import { dunlinForTest, modelSettings } from "../support/dunlin.ts";
import { startEverything } from "../support/real-servers.ts";
import { like, startSlack } from "../support/slack.ts";

// GitHub's own payloads and signer, aimock as the model, the MCP project's reference server, and
// `emulate` as Slack.

/** A model that has `echo` repeat its prompt, and then reports what the tool said. */
async function startEchoingModel() {
  const aimock = new LLMock({ port: 0, host: "127.0.0.1" });
  aimock.addFixture({
    match: { predicate: () => true },
    response: ({ messages }) => {
      const { role, content } = messages.at(-1)!;
      const call = { name: "everything__echo", arguments: JSON.stringify({ message: content }) };
      return role === "tool" ? { content: `Checked. ${content as string}` } : { toolCalls: [call] };
    },
  });
  await aimock.start();
  onTestFinished(() => aimock.stop());
  return aimock;
}

test("GitHub's events pass through a hook and a real tool to replies in Slack", async () => {
  const [aimock, everything, slack] = await Promise.all([
    startEchoingModel(),
    startEverything("streamableHttp"),
    startSlack(),
  ]);
  onTestFinished(slack.close);
  const dunlin = await dunlinForTest({ ...modelSettings(aimock), ...slack.settings });
  slack.dunlinUrl = dunlin.url;
  await dunlin.admin.addServer("everything", everything.url);
  const hook = await addHook(dunlin, {
    chat_key: "{{$headers.x-github-event}}",
    title: "{{repository.full_name}}",
    prompt: "{{$headers.x-github-event}} by {{sender.login}} in {{repository.html_url}}",
    servers: ["everything"],
    deliver: { slack_channel: "#alerts" },
  });
  const ping = await hook.send(githubExamples("ping")[0], { "x-github-event": "ping" });
  expect(ping.outcome).toBe("ping");

  for (const event of ["issues", "pull_request", "push", "workflow_run"]) {
    const headers = { "x-github-event": event };
    const [first, second] = githubExamples(event);
    const replyTo = ({ sender, repository }) =>
      `Checked. Echo: ${event} by ${sender.login} in ${repository.html_url}`;
    const thread = await slack.threadOf((await hook.send(first, headers)).chat_id);
    expect(thread.text).toBe(first.repository.full_name);
    await slack.until(thread, [replyTo(first)]);

    expect((await hook.send(first, headers)).outcome).toBe("duplicate");
    await hook.send(second, headers);
    await slack.until(thread, [replyTo(first), replyTo(second)]);
    if (event !== "issues") continue;
    await slack.say("is it urgent?", { in: thread });
    await slack.until(thread, [replyTo(first), replyTo(second), like("is it urgent?")]);
  }
  expect(slack.violations).toEqual([]);
}, 120_000);
