import { assistantFor } from "../../../lib/chat/assistant.ts";
import { callbackSecret } from "../../../lib/crypto/callback-secret.ts";
import { createKey, listKeys } from "../../../lib/db/keys.ts";
import { route } from "../../../lib/http/route.ts";
import { revokeKey } from "../../../lib/identity/workspace-hosts.ts";
import { claimWorkspace } from "../../../lib/identity/workspaces.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import { CreateKey, KeyPage, KeyQuery, Me, NewKey } from "../../../schema/keys.ts";

export const keyRoutes = [
  route({
    method: "GET",
    path: "/api/me",
    access: "member",
    viewers: true,
    summary: "Describe the caller",
    response: Me,
    handle: async ({ caller: { owner, actor, role, assistants }, settings }) => ({
      owner,
      actor,
      role,
      assistants,
      callback_secret: await callbackSecret(settings, actor),
    }),
  }),

  route({
    method: "POST",
    path: "/api/keys",
    access: "admin",
    summary: "Make a key; its token is shown only here",
    body: CreateKey,
    response: NewKey,
    status: 201,
    async handle({ env, caller, body }) {
      for (const slug of body.assistants ?? [])
        await assistantFor({ env, caller }, slug, "assistants");
      if (body.workspace) await claimWorkspace({ env, caller }, body.workspace, body.owner);
      return createKey({ env, caller }, body);
    },
  }),

  route({
    method: "GET",
    path: "/api/keys",
    access: "admin",
    summary: "List keys, newest first",
    query: KeyQuery,
    response: KeyPage,
    handle: ({ env, query }) => listKeys(env, query),
  }),

  route({
    method: "DELETE",
    path: "/api/keys/:id",
    access: "admin",
    summary: "Revoke a key",
    status: 204,
    async handle(context) {
      if (!(await revokeKey(context, context.params.id))) throw notFound("key");
    },
  }),
];
