import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import type { InternalContext, InternalServer } from "../../lib/chat/internal-server.ts";
import { randomHex } from "../../lib/crypto/hash.ts";
import { slackUserOf } from "../../lib/identity/actor.ts";
import { createMcpServer, textResult } from "../../lib/mcp/serve.ts";
import { describeError } from "../../lib/text/text.ts";
import { slackApi } from "./client.ts";
import { refusalOf } from "./failures.ts";
import { deliveryProblem } from "./follow-settings.ts";
import { armTags, defuse, defusedTagsIn } from "./outbound/markdown.ts";
import { pagePost, post } from "./outbound/posts.ts";
import { writersAmong } from "./outbound/tags.ts";
import { findUser, labelOf } from "./people.ts";
import { readMessages, type Thread, threadOf } from "./thread.ts";
import { labelsFor, participantsOf, writeTranscript } from "./transcript.ts";

const MAX_PROGRESS_LENGTH = 3000;

const Progress = z.object({
  text: z.string().trim().min(1).max(MAX_PROGRESS_LENGTH).describe("Markdown"),
});
const Reaction = z.object({
  emoji: z
    .string()
    .regex(/^[\w+':-]{1,100}$/)
    .describe("A Slack emoji's name, such as eyes or white_check_mark"),
  number: z
    .number()
    .int()
    .min(1)
    .optional()
    .describe("A message's number from read_thread. Without it, the asker's latest message."),
});
const Participant = z.object({ name: z.string().trim().min(1).describe("All or part of a name") });

/** No tool takes a channel, a timestamp or a user's id, so none can reach past the thread. */
function serverFor(thread: Thread, { env, actor }: InternalContext): McpServer {
  const server = createMcpServer("slack");

  server.registerTool(
    "read_thread",
    {
      description: "Reads this Slack thread, including messages that were not addressed to you.",
      annotations: { readOnlyHint: true },
    },
    async ({ signal }) => {
      const api = slackApi(env, signal);
      const messages = await readMessages(api, thread);
      return textResult(writeTranscript(messages, await labelsFor(api, messages)));
    },
  );

  server.registerTool(
    "post_progress",
    {
      description:
        "Posts a short update in this Slack thread during long work. Your reply is posted without it.",
      inputSchema: Progress,
    },
    async ({ text }, { signal }) => {
      const api = slackApi(env, signal);
      const defused = defuse(text);
      const writers = await writersAmong(api, thread, defusedTagsIn(defused));
      const page = armTags(defused, (id) => writers.includes(id));
      await post(api, thread, randomHex(8), pagePost(page));
      return textResult("Posted.");
    },
  );

  server.registerTool(
    "react",
    {
      description: "Adds an emoji reaction to a message in this Slack thread.",
      inputSchema: Reaction,
      annotations: { idempotentHint: true },
    },
    async ({ emoji, number }, { signal }) => {
      const api = slackApi(env, signal);
      const messages = await readMessages(api, thread);
      const message = number
        ? messages[number - 1]
        : (messages.findLast(({ user }) => user && user === slackUserOf(actor)) ?? messages[0]);
      if (!message) throw new Error(`The thread has only ${messages.length} messages.`);
      const name = emoji.replace(/^:|:$/g, "");
      await api
        .call("reactions.add", { channel: thread.channel, timestamp: message.ts, name })
        .catch((error: unknown) => {
          if (refusalOf(error) !== "already_reacted") throw error;
        });
      return textResult(`Reacted with :${name}:.`);
    },
  );

  server.registerTool(
    "look_up_participant",
    {
      description:
        "Gives the name, title and time zone of someone who wrote or was mentioned in this Slack thread.",
      inputSchema: Participant,
      annotations: { readOnlyHint: true },
    },
    async ({ name }, { signal }) => {
      const api = slackApi(env, signal);
      const wanted = name.replace(/^@/, "").toLowerCase();
      const found: string[] = [];
      for (const id of participantsOf(await readMessages(api, thread))) {
        const user = await findUser(api, id);
        const { display_name, title } = user?.profile ?? {};
        const label = labelOf(id, user);
        if (`${label} ${display_name ?? ""}`.toLowerCase().includes(wanted))
          found.push(JSON.stringify({ name: label, display_name, title, time_zone: user?.tz }));
      }
      return textResult(found.join("\n") || "Nobody in this thread has that name.");
    },
  );

  return server;
}

/** Tools for the chat's own Slack thread. A chat without one does not have them. */
export const slackServer: InternalServer = {
  slug: "slack",
  async serverForChat(context) {
    const thread = threadOf(context.chat);
    // A D1 that cannot answer costs the turn these tools, and no more.
    const isAllowed = thread && (await deliveryProblem(context).catch(describeError)) === null;
    return isAllowed ? serverFor(thread, context) : null;
  },
};
