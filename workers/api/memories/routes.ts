import { announce } from "../../../lib/db/audit.ts";
import { route } from "../../../lib/http/route.ts";
import { isWithinKey } from "../../../lib/identity/assistants.ts";
import {
  defaultMemoryActor,
  mayManageMemoriesOf,
  mayManageMemory,
} from "../../../lib/identity/memories.ts";
import {
  deleteMemory,
  deletionOf,
  findMemory,
  listMemories,
} from "../../../lib/library/memories.ts";
import { forbidden, notFound } from "../../../lib/runtime/refusal.ts";
import { MemoryPage, MemoryQuery } from "../../../schema/memories.ts";

// Both are closed to visitors: a memory is a tool's input, and may say what only the team should
// read. The team's back end can show a visitor theirs.

export const memoryRoutes = [
  route({
    method: "GET",
    path: "/api/memories",
    access: "member",
    summary: "List memories by assistant and scope. A member gets their own",
    query: MemoryQuery,
    response: MemoryPage,
    async handle({ env, caller, query }) {
      const { assistant, actor = defaultMemoryActor(caller) } = query;
      if (actor !== undefined && !mayManageMemoriesOf(caller, actor))
        throw forbidden("actor must be you, or one of your visitors.");
      const assistants = assistant
        ? [assistant].filter((slug) => isWithinKey(caller, slug))
        : caller.assistants;
      return listMemories(env, { ...query, actor, assistants });
    },
  }),

  route({
    method: "DELETE",
    path: "/api/memories/:id",
    access: "member",
    summary: "Delete a memory. A member may delete their own",
    status: 204,
    async handle({ env, caller, params }) {
      const memory = await findMemory(env, params.id);
      if (!memory || !mayManageMemory(caller, memory)) throw notFound("memory");
      await announce({ env, caller }, deletionOf(memory));
      await deleteMemory(env, memory);
    },
  }),
];
