import { expect, test } from "vitest";
import { runIdFloor } from "../../lib/crypto/ids.ts";
import { DAY_MS } from "../../schema/time.ts";
import { dunlinForTest } from "../support/dunlin.ts";

test("old runs give up their detail to turns, to a change that D1 refuses, and to the cron", async () => {
  const { admin, sql, miniflare } = await dunlinForTest({ DATABASE_MAX_MB: "1" });
  const { id, run_id } = await admin.chat("/call notes__recall");
  const count = async (where: string) =>
    (await sql(`select count(*) as runs from runs where ${where}`))[0].runs;
  const bare = () => count("summary ->> 'detail_dropped'");
  await expect.poll(() => count("status = 'completed'")).toBe(1);
  const yesterday = runIdFloor(Date.now() - DAY_MS);
  await sql(`with recursive copies(n) as (select 1 union all select n + 1 from copies where n < 4000)
    insert into runs (id, chat_id, owner, actor, kind, status, model, started_at, duration_ms,
      input_tokens, output_tokens, version, servers, summary, timeline, detail)
    select printf('${yesterday}%04d-${id}', n), chat_id, owner, actor, kind, status, model, started_at,
      duration_ms, 0, 0, version, servers, summary, timeline, detail from runs, copies`);

  // Miniflare's D1 has no limit, so this refuses as a full one does, until some detail has gone.
  await sql(`create trigger full before insert on keys
    when not exists (select 1 from runs where summary ->> 'detail_dropped')
    begin select raise(abort, 'Exceeded maximum DB size'); end`);
  await admin.member("ada");
  expect(await bare()).toBe(500);
  expect((await admin.get("/api/audit?action=key.create")).events).toHaveLength(1);
  expect(await admin.run(`${yesterday}0001-${id}`)).toMatchObject({
    summary: { detail_dropped: true, first_message: "/call notes__recall", step_count: 2 },
    timeline: [],
  });

  await admin.say(id, "hello");
  await expect.poll(bare).toBeGreaterThan(500);

  await (await miniflare.getWorker()).scheduled({ scheduledTime: new Date() });
  expect(await bare()).toBe(4000);
  expect((await admin.run(run_id)).timeline).toContainEqual(
    expect.objectContaining({ name: "notes__recall" }),
  );
  expect((await admin.get("/api/audit?action=key.create")).events).toHaveLength(1);
});
