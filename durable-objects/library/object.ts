import { DurableObject } from "cloudflare:workers";
import { oneAtATime } from "../../lib/async/in-order.ts";
import { type Reply, type RequestOf, runCommand } from "../../lib/runtime/commands.ts";
import type { Env } from "../../lib/runtime/env.ts";
import type { DocumentUpload, LibraryApi, WholeDocument } from "../../lib/runtime/library-api.ts";
import type { MemoryApi } from "../../lib/runtime/memory-api.ts";
import { toAnswer } from "../../lib/runtime/refusal.ts";
import type { SkillApi } from "../../lib/runtime/skill-api.ts";
import type { DocumentQuery } from "../../schema/knowledge.ts";
import { deleteCollection, putDocument } from "./knowledge/changes.ts";
import { DocumentStore } from "./knowledge/store.ts";
import { memoryScope } from "./memory/scope.ts";
import { skillFolder } from "./skills/folder.ts";

type Result<Method extends keyof LibraryApi> = ReturnType<LibraryApi[Method]>;

/**
 * Holds one searchable set of texts, such as a collection of knowledge. Each kind of set has a
 * folder beside this file, with a store that makes its own tables at its first write.
 */
export class Library extends DurableObject<Env> implements LibraryApi {
  /** A change may wait for D1, and the next must not overtake it. Reads do not wait. */
  readonly #inOrder = oneAtATime();
  readonly #documents = new DocumentStore(this.ctx.storage);
  readonly #memories = memoryScope(this.ctx, this.env, this.#inOrder);
  readonly #skill = skillFolder(this.ctx, this.env, this.#inOrder);

  async putDocument(upload: DocumentUpload): Result<"putDocument"> {
    return this.#inOrder(() => toAnswer(() => putDocument(this.env, this.#documents, upload)));
  }

  async getDocument(path: string): Result<"getDocument"> {
    return this.#documents.bytes(path);
  }

  async readDocument(
    path: string,
    range: { passage: number; maxBytes: number },
  ): Result<"readDocument"> {
    return this.#documents.text(path, range);
  }

  async exportDocument(path: string): Result<"exportDocument"> {
    return this.#documents.whole(path);
  }

  async importDocument(whole: WholeDocument): Result<"importDocument"> {
    return this.#inOrder(() => this.#documents.put(whole));
  }

  async deleteDocument(path: string): Result<"deleteDocument"> {
    return this.#inOrder(async () => this.#documents.delete(path));
  }

  async listDocuments(query: DocumentQuery): Result<"listDocuments"> {
    return this.#documents.list(query);
  }

  async countDocuments(): Result<"countDocuments"> {
    return this.#documents.count;
  }

  async searchDocuments(query: string, limit: number): Result<"searchDocuments"> {
    return this.#documents.search(query, limit);
  }

  async deleteCollection(name: string): Result<"deleteCollection"> {
    return this.#inOrder(() => toAnswer(() => deleteCollection(this.env, this.ctx.storage, name)));
  }

  askMemories<Name extends keyof MemoryApi>(
    name: Name,
    request: RequestOf<MemoryApi, Name>,
  ): Reply<MemoryApi, Name> {
    return runCommand(this.#memories, name, request);
  }

  askSkill<Name extends keyof SkillApi>(
    name: Name,
    request: RequestOf<SkillApi, Name>,
  ): Reply<SkillApi, Name> {
    return runCommand(this.#skill, name, request);
  }
}
