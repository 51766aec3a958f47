// One owner's directory: which chat took a request, and which chats have a history. It may be out of
// date, since a chat checks whatever is sent to it.

import { randomChatId } from "../../../../lib/crypto/ids.ts";
import type { ChosenChat, DirectoryCommands } from "../../../../lib/runtime/exchange-api.ts";
import { conflict } from "../../../../lib/runtime/refusal.ts";
import type { Service } from "../../../../lib/runtime/service-api.ts";
import { DAY_MS, HOUR_MS } from "../../../../schema/time.ts";

/** No list shows a side request's chat, so nobody could delete it. Until then its run can be read. */
export const SIDE_LIFE_MS = HOUR_MS;
/** A request can be repeated for as long as an approval may wait, and a conversation go on for long. */
const LIFE_MS = {
  request: 2 * DAY_MS,
  history: 90 * DAY_MS,
  reply: 90 * DAY_MS,
  side: 2 * SIDE_LIFE_MS,
};
/** Many conversations open alike. The oldest of them go on in new chats. */
const MAX_CHATS_OF_HISTORY = 8;

interface Entries {
  request: ChosenChat & { id: string };
  /** The ids of its chats, newest first. */
  history: string[];
  /** The untrusted sources that the chat which wrote it had read. */
  reply: string[];
  /** Named by the chat of a side request, so that an erasure finds it. */
  side: true;
}

export function openDirectory(storage: DurableObjectStorage): Service<DirectoryCommands> {
  const { sql } = storage;
  sql.exec(
    "create table if not exists entries (name text primary key, value text, expires_at integer) without rowid",
  );

  function get<Kind extends keyof Entries>(kind: Kind, name: string): Entries[Kind] | undefined {
    const query = "select value from entries where name = ? and expires_at > ?";
    const [row] = sql.exec<{ value: string }>(query, `${kind}/${name}`, Date.now());
    return row && (JSON.parse(row.value) as Entries[Kind]);
  }

  function put<Kind extends keyof Entries>(kind: Kind, name: string, value: Entries[Kind]): void {
    const row = [`${kind}/${name}`, JSON.stringify(value), Date.now() + LIFE_MS[kind]];
    sql.exec("insert or replace into entries values (?, ?, ?)", ...row);
  }

  /** Takes a chat off a history's list, and returns those that are left. */
  function strike(history: string, chatId: string | undefined): string[] {
    const all = get("history", history) ?? [];
    const left = all.filter((id) => id !== chatId);
    if (left.length === all.length) return all;
    if (left.length > 0) put("history", history, left);
    else sql.exec("delete from entries where name = ?", `history/${history}`);
    return left;
  }

  async function sweepLater(): Promise<void> {
    if ((await storage.getAlarm()) === null) await storage.setAlarm(Date.now() + DAY_MS);
  }

  const commands: DirectoryCommands = {
    async findChat({ name, id, history, replies, not, is_side }) {
      const earlier = get("request", name);
      if (earlier && earlier.id !== id)
        throw conflict(
          "idempotency_conflict",
          "This Idempotency-Key was used before with a different body.",
        );
      const [chatId] = history ? strike(history, not) : [];
      if (earlier && earlier.chat_id !== not) return earlier;

      const route: ChosenChat = { chat_id: chatId ?? randomChatId(), is_new: !chatId };
      const marks = route.is_new ? replies.flatMap((reply) => get("reply", reply) ?? []) : [];
      if (marks.length > 0) route.untrusted_sources = [...new Set(marks)];
      put("request", name, { ...route, id });
      if (is_side && route.is_new) put("side", route.chat_id, true);
      await sweepLater();
      return route;
    },

    async noteChat({ chat_id, name, id, history, answer }) {
      if (get("request", name)?.chat_id !== chat_id)
        put("request", name, { chat_id, is_new: false, id });
      if (!answer) return false;
      if (history) strike(history, chat_id);
      const others = (get("history", answer.history) ?? []).filter((other) => other !== chat_id);
      put("history", answer.history, [chat_id, ...others].slice(0, MAX_CHATS_OF_HISTORY));
      const { reply, untrusted_sources } = answer;
      if (untrusted_sources.length > 0)
        put("reply", reply, [...new Set([...(get("reply", reply) ?? []), ...untrusted_sources])]);
      await sweepLater();
      return others.length === 0;
    },

    emptyDirectory({ after, limit }) {
      sql.exec("delete from entries where name not like 'side/%'");
      const query =
        "select name from entries where name > ? and expires_at > ? order by name limit ?";
      const rows = sql.exec<{ name: string }>(query, `side/${after}`, Date.now(), limit).toArray();
      return Promise.resolve(rows.map(({ name }) => name.slice("side/".length)));
    },
  };

  return {
    ...commands,
    async alarm() {
      sql.exec("delete from entries where expires_at <= ?", Date.now());
      if (sql.exec("select 1 from entries limit 1").toArray().length > 0)
        await storage.setAlarm(Date.now() + DAY_MS);
    },
  };
}
