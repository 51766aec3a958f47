// All that a backup holds. Every table of D1 is in one of the three lists here, and a test fails for
// one that is not.

import { sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { fanOut } from "../../../lib/async/fan-out.ts";
import { freshParts, sealedIn } from "../../../lib/chat/sealed-setup.ts";
import { askScheduler } from "../../../lib/chat/services.ts";
import { isRotating, reseal } from "../../../lib/crypto/seal.ts";
import { askD1, database } from "../../../lib/db/database.ts";
import { noteLateRuns } from "../../../lib/db/room.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { CHATS_IN_A_PAGE } from "../../../schema/backup.ts";
import type { ChatSetup } from "../../../schema/chat-state.ts";
import type { JsonObject } from "../../../schema/common.ts";
import { parseScheduleId } from "../../../schema/schedules.ts";
import type { Settings } from "../../../schema/settings.ts";
import { alerts } from "../../../schema/tables/d1/alerts.ts";
import { assistantVersions } from "../../../schema/tables/d1/assistants.ts";
import { auditEvents, auditIndex } from "../../../schema/tables/d1/audit.ts";
import { bookmarks } from "../../../schema/tables/d1/bookmarks.ts";
import { chats, chatTerms } from "../../../schema/tables/d1/chats.ts";
import { collections } from "../../../schema/tables/d1/collections.ts";
import { hookDeliveries, hookSlots, hooks } from "../../../schema/tables/d1/hooks.ts";
import { keys } from "../../../schema/tables/d1/keys.ts";
import { memoryScopes } from "../../../schema/tables/d1/memory-scopes.ts";
import { pauses } from "../../../schema/tables/d1/pauses.ts";
import { people } from "../../../schema/tables/d1/people.ts";
import { restores } from "../../../schema/tables/d1/restores.ts";
import { runHours } from "../../../schema/tables/d1/run-hours.ts";
import { IS_OPEN, runs } from "../../../schema/tables/d1/runs.ts";
import { schedules } from "../../../schema/tables/d1/schedules.ts";
import { connections, servers } from "../../../schema/tables/d1/servers.ts";
import { sessions } from "../../../schema/tables/d1/sessions.ts";
import { skills } from "../../../schema/tables/d1/skills.ts";
import { slackAccess, slackActivity, slackChannels } from "../../../schema/tables/d1/slack.ts";
import { taskStatuses, tasks } from "../../../schema/tables/d1/tasks.ts";
import { assistantUsage, budgets, prices, usage } from "../../../schema/tables/d1/usage.ts";
import { workspaces } from "../../../schema/tables/d1/workspaces.ts";
import { knowledgeSection, memorySection, skillSection } from "./library.ts";
import type { Section } from "./section.ts";
import { type TableOptions, tableSection } from "./table.ts";

/** So that a backup from the middle of a rotation needs only the new key. A hook also has a `setup`. */
async function resealRow(settings: Settings, row: JsonObject): Promise<JsonObject> {
  const { sealed } = row;
  if (!isRotating(settings) || typeof sealed !== "string") return row;
  const setup = typeof row.setup === "string" ? (JSON.parse(row.setup) as ChatSetup) : undefined;
  const { fresh } = await reseal(settings, [sealed, ...(setup ? sealedIn(setup) : [])]);
  return {
    ...row,
    sealed: fresh.get(sealed) ?? sealed,
    ...(setup && { setup: JSON.stringify({ ...setup, ...freshParts(setup, fresh) }) }),
  };
}

const HISTORY: TableOptions = { isHistory: true };

const RUNS: TableOptions = {
  ...HISTORY,
  // A chat publishes the run that it has in progress. A hidden chat is in no backup, and without
  // it nothing would delete its runs, which quote a message.
  where: sql`not (${IS_OPEN}) and chat_id in (select id from ${chats})`,
  afterPage: (env, rows) =>
    noteLateRuns(
      env,
      rows.map(({ id }) => id as string),
    ),
};

/** Copied row by row, a parent before its children. Suspensions and pauses come before keys. */
export const COPIED = new Map<SQLiteTable, TableOptions>([
  [people, {}],
  [pauses, {}],
  [keys, {}],
  [budgets, {}],
  [prices, {}],
  // The new deployment lists each server's tools for itself.
  [servers, { omit: ["health", "protocol", "tools_hash", "tools"] }],
  [collections, {}],
  [assistantVersions, {}],
  [workspaces, {}],
  [tasks, {}],
  [taskStatuses, {}],
  [slackAccess, {}],
  [slackChannels, {}],
  [hooks, {}],
  [hookDeliveries, HISTORY],
  [alerts, {}],
  [runs, RUNS],
  [runHours, HISTORY],
  [usage, HISTORY],
  [assistantUsage, HISTORY],
  [auditEvents, { ...HISTORY, isFixed: true }],
]);

/** Lists of what objects hold. The objects write them again as they are restored. */
export const REBUILT: SQLiteTable[] = [chats, chatTerms, schedules, skills, memoryScopes];

export const LEFT_OUT: SQLiteTable[] = [
  // A refresh token works once, so two deployments with one account would sign each other out.
  connections,
  // These say what has just happened in this deployment.
  sessions,
  hookSlots,
  slackActivity,
  restores,
  // The hourly job makes these anew.
  auditIndex,
  bookmarks,
];

/** A scheduler that found its assistant first would make up for the times that have passed. */
function withSchedulers(section: ReturnType<typeof tableSection>): Section {
  return {
    ...section,
    async write(context, rows) {
      const slugs = new Set(rows.map(({ row }) => row.slug as string));
      await fanOut([...slugs], (slug) =>
        askScheduler({ env: context.env, slug }, "noteRestore", null),
      );
      await section.write(context, rows);
    },
  };
}

/** Only an assistant's scheduler knows which of its schedules are paused. The index has a copy. */
const pausedSchedules: Section = {
  name: "paused_schedules",
  read: (...request) =>
    tableSection(schedules, { where: sql`chat_id is null and facts ->> 'paused'` }).read(
      ...request,
    ),
  async write({ env }, rows) {
    for (const { row } of rows) {
      const address = parseScheduleId(row.id as string);
      if (address?.kind !== "assistant") continue;
      const { slug, name } = address;
      await askScheduler({ env, slug }, "pauseSchedule", { name, paused: true }).catch(
        (error: unknown) => {
          if (!(error instanceof Refusal && error.code === "not_found")) throw error;
        },
      );
    }
  },
};

/** Only their ids. A chat that holds a hook's events and has had no turn is not in the index. */
const chatSection: Section = {
  name: "chats",
  async read({ env }, cursor = "") {
    const found = await askD1(
      database(env).all<{ id: string }>(sql`
        select id from ${chats} where id > ${cursor}
        union select chat_id from ${hookDeliveries} where outcome = 'waiting' and chat_id > ${cursor}
        order by id limit ${CHATS_IN_A_PAGE}`),
    );
    const rows = found.map((row) => ({ table: "chats", row }));
    return { rows, next_cursor: found[CHATS_IN_A_PAGE - 1]?.id ?? null };
  },
};

/** Chats come last, so that none is older than the runs and the totals that count it. */
export const SECTIONS: Section[] = [
  ...Array.from(COPIED).flatMap(([table, options]) => {
    const section = tableSection(table, { ...options, reseal: resealRow });
    return table === assistantVersions ? [withSchedulers(section), pausedSchedules] : section;
  }),
  knowledgeSection,
  skillSection,
  memorySection,
  chatSection,
];
