// What an apply needs of each section of the config document. The section's place in the document
// and its secrets are in `LAYOUTS`, which the `dunlin` command reads too.

import type { SQL } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { Assistant } from "../../schema/assistants.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { ConfigKind } from "../../schema/config.ts";
import type { ServerOptions } from "../../schema/servers.ts";
import type { RowChange } from "../db/writes.ts";
import type { CallerContext, RequestContext } from "../http/route.ts";

export type Statement = BatchItem<"sqlite">;

/** What the deployment will have once the apply is done. Checks read this in place of D1. */
export interface Planned {
  servers: { slug: string; options: ServerOptions }[];
  assistants: Map<string, Assistant>;
}

export type ApplyContext = CallerContext & { planned: Planned };

export interface Commit {
  writes: Statement[];
  /** Follows the batch, also if it is not known whether that went through. */
  refresh(): Promise<void> | void;
  /** Follows a batch that went through, and leaves its work to the background. */
  done?(): void;
}

export interface Section<Entry extends JsonObject = JsonObject, Row = unknown> {
  kind: ConfigKind;
  /** Selects one distinct `stamp` for each entry, which changes whenever the entry does. */
  stamps(): SQL;
  /** All rows as D1 has them now, in the order of their names. */
  read(context: RequestContext): Promise<Row[]>;
  /** A row's entry, with its secrets. One that cannot be decrypted is `true`. */
  open(context: RequestContext, row: Row): Promise<Entry> | Entry;
  /** Checks an entry that has its secrets and defaults, and makes its row. It stores nothing. */
  build(context: ApplyContext, entry: Entry, before: Row | undefined): Promise<Row> | Row;
  /** The entries of other sections that this one needs, by the field that names them. */
  needs?(entry: Entry): Need[];
  /** An apply neither changes nor prunes such a row, whatever the document says. */
  isFrozen?(row: Row): boolean;
  /** What the audit trail says of a saved entry, beside the names of the fields that changed. */
  auditDetail?(entry: Entry): JsonObject;
  /** Refuses a change that may not be made, a deletion too. */
  check?(change: { before?: Row; after?: Row }): void;
  /** Refuses to prune an entry with which more than the entry would be lost. */
  checkPrune?(context: ApplyContext, row: Row): Promise<void>;
  /** Checks the section's rows as they will be, and tells the later sections of them. */
  foresee?(planned: Planned, rows: Row[]): void;
  commit(context: ApplyContext, changes: RowChange<Row>[]): Promise<Commit> | Commit;
}

export interface Need {
  kind: ConfigKind;
  name: string;
  field: string;
}

/** `needs` for anything that has a chat's options. */
export function chatNeeds(entry: { assistant?: string | null; servers?: string[] | null }): Need[] {
  const { assistant, servers } = entry;
  return [
    ...(assistant ? [{ kind: "assistant", name: assistant, field: "assistant" } as const] : []),
    ...(servers ?? []).map((name) => ({ kind: "server", name, field: "servers" }) as const),
  ];
}
