// The chats that wait for a pause to end, in the gate's own SQLite.

import type { PlaceInLine } from "../../../../lib/runtime/pause-api.ts";
import type { Pause } from "../../../../schema/pause.ts";

/** A chat that is parked again gets a new entry, which the removal of its old one leaves alone. */
export type Entry = { id: number; chat_id: string; due_at: number; failures: number };

export class Line {
  constructor(private readonly sql: Pick<SqlStorage, "exec">) {
    sql.exec(`create table if not exists line (
      id integer primary key autoincrement, chat_id text not null, assistant text not null,
      due_at integer not null, failures integer not null default 0)`);
    sql.exec("create index if not exists line_by_time on line (due_at)");
  }

  add({ chat_id, assistant }: PlaceInLine, now: number): void {
    const insert = "insert into line (chat_id, assistant, due_at) values (?, ?, ?)";
    this.sql.exec(insert, chat_id, assistant ?? "", now);
  }

  /** The first entries that none of the pauses covers. */
  free(pauses: Pause[], limit: number): Entry[] {
    const slugs = pauses.map(({ assistant }) => assistant);
    if (slugs.includes(null)) return [];
    const select = `select id, chat_id, due_at, failures from line
      where assistant not in (select value from json_each(?)) order by due_at, id limit ?`;
    return [...this.sql.exec<Entry>(select, JSON.stringify(slugs), limit)];
  }

  remove({ id }: Entry): void {
    this.sql.exec("delete from line where id = ?", id);
  }

  putOff({ id }: Entry, until: number): void {
    this.sql.exec("update line set due_at = ?, failures = failures + 1 where id = ?", until, id);
  }

  get isEmpty(): boolean {
    return [...this.sql.exec("select 1 from line limit 1")].length === 0;
  }

  countChats(): number {
    const [row] = this.sql.exec<{ n: number }>("select count(distinct chat_id) as n from line");
    return row?.n ?? 0;
  }
}
