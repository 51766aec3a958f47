import { filterAsync } from "../../../lib/async/fan-out.ts";
import { chatObject } from "../../../lib/chat/client.ts";
import { resolveSetup } from "../../../lib/chat/setup.ts";
import { chatIdFor } from "../../../lib/crypto/ids.ts";
import { unreadable } from "../../../lib/crypto/rotation.ts";
import { readAssistants, readVersions, toAssistant } from "../../../lib/db/assistants.ts";
import { paginate } from "../../../lib/db/database.ts";
import { IF_MATCH } from "../../../lib/http/if-match.ts";
import { parseInput } from "../../../lib/http/input.ts";
import { route } from "../../../lib/http/route.ts";
import { mayInspectAssistants, mayUseAssistant } from "../../../lib/identity/assistants.ts";
import { fromAnswer, invalid, notFound } from "../../../lib/runtime/refusal.ts";
import {
  Assistant,
  AssistantCard,
  AssistantPage,
  AssistantPath,
  AssistantQuery,
  definitionOf,
  PutAssistant,
  Rollback,
  VersionPage,
  VersionQuery,
} from "../../../schema/assistants.ts";
import { ChatTools } from "../../../schema/chats.ts";
import type { Caller } from "../../../schema/keys.ts";
import { isReadable, openDefinition } from "./definition.ts";
import { currentVersion, deleteAssistant, saveAssistant } from "./store.ts";

function shownTo(caller: Caller, assistant: Assistant): Assistant | AssistantCard {
  return mayInspectAssistants(caller) ? assistant : AssistantCard.parse(assistant);
}

export const assistantRoutes = [
  route({
    method: "GET",
    path: "/api/assistants",
    access: "member",
    summary: "List the assistants. A member gets the name and description of those they may use",
    query: AssistantQuery,
    response: AssistantPage,
    async handle({ env, caller, query }) {
      const all = (await readAssistants(env, query.cursor)).map(toAssistant);
      const usable = await filterAsync(all, (assistant) => mayUseAssistant(env, assistant, caller));
      const { page, next_cursor } = paginate(usable, query.limit, ({ slug }) => slug);
      return { assistants: page.map((assistant) => shownTo(caller, assistant)), next_cursor };
    },
  }),

  route({
    method: "GET",
    path: "/api/assistants/:slug",
    access: "member",
    summary: "Describe an assistant",
    response: AssistantPage.shape.assistants.element,
    visitor: { view: (assistant) => AssistantCard.parse(assistant) },
    async handle({ env, caller, params }) {
      const assistant = toAssistant(await currentVersion(env, params.slug));
      if (!(await mayUseAssistant(env, assistant, caller))) throw notFound("assistant");
      return shownTo(caller, assistant);
    },
  }),

  route({
    method: "PUT",
    path: "/api/assistants/:slug",
    access: "admin",
    summary: "Make an assistant, or its next version",
    headers: { ...IF_MATCH, "If-None-Match": "With *, the answer is 412 if the slug is taken." },
    body: PutAssistant,
    response: Assistant,
    handle(context) {
      const { request, params, body } = context;
      const { slug } = parseInput(AssistantPath, params);
      // A script whose file was empty would otherwise take away the prompt and every limit.
      if (!request.body || request.headers.get("content-length") === "0")
        throw invalid("The request body", "is empty. To give every field its default, send {}");
      return saveAssistant(context, slug, definitionOf(body));
    },
  }),

  route({
    method: "DELETE",
    path: "/api/assistants/:slug",
    access: "admin",
    summary: "Delete an assistant and its versions",
    status: 204,
    handle: (context) => deleteAssistant(context, context.params.slug),
  }),

  route({
    method: "GET",
    path: "/api/assistants/:slug/versions",
    access: "admin",
    summary: "List an assistant's versions, the newest first",
    query: VersionQuery,
    response: VersionPage,
    async handle({ env, params, query: { cursor, limit } }) {
      const before = cursor === undefined ? undefined : Number(cursor);
      const rows = await readVersions(env, params.slug, { before, limit: limit + 1 });
      if (rows.length === 0 && !cursor) throw notFound("assistant");
      const { page, next_cursor } = paginate(rows, limit, ({ version }) => String(version));
      return { versions: page.map(toAssistant), next_cursor };
    },
  }),

  route({
    method: "POST",
    path: "/api/assistants/:slug/rollback",
    access: "admin",
    summary: "Make a new version with the content of an earlier one",
    headers: IF_MATCH,
    body: Rollback,
    response: Assistant,
    async handle(context) {
      const { env, settings, params, body } = context;
      const { slug } = await currentVersion(env, params.slug);
      const [row] = await readVersions(env, slug, { before: body.version + 1, limit: 1 });
      if (row?.version !== body.version) throw notFound(`version of the assistant ${slug}`);
      if (!(await isReadable(settings, row)))
        throw unreadable("that version's callback URLs", "save it anew");
      return saveAssistant(context, slug, await openDefinition(settings, row));
    },
  }),

  route({
    method: "GET",
    path: "/api/assistants/:slug/tools",
    access: "admin",
    summary: "List the tools that the model gets in the caller's chats with an assistant",
    response: ChatTools,
    async handle(context) {
      const { env, caller, params } = context;
      const assistant_copy = toAssistant(await currentVersion(env, params.slug));
      const setup = await resolveSetup(context, {}, { assistant: params.slug, assistant_copy });
      const chatId = await chatIdFor("assistant-tools", caller.owner, params.slug);
      return fromAnswer(chatObject({ env, chatId }).toolsUnder(caller, setup));
    },
  }),
];
