import { describe, expect, test } from "vitest";
import { decide, giveResults, refreshApprovers } from "../../durable-objects/chat/core/actions.ts";
import { listGrants, revokeGrant } from "../../durable-objects/chat/core/grants.ts";
import { interrupt, retry } from "../../durable-objects/chat/core/inbox.ts";
import { pendingActions, statusOf } from "../../durable-objects/chat/core/view.ts";
import { ADA, ADMIN, type Desk, never, openDesk } from "./desk.ts";

const BOB = { owner: "bob", actor: "key:bob", role: "member", key_hash: "bob's" } as const;

async function guardedDesk(approvers: string[] | null = null) {
  const desk = await openDesk();
  Object.assign(desk.server, { approval: "writes", approvers });
  return desk;
}

async function askToWrite(desk: Desk) {
  desk.replies.push([["crm__write"]]);
  await desk.say("Write");
  return statusOf(desk.chat);
}

/** Decides on the first pending action, as the chat's object does. */
function answer(desk: Desk, caller: any, decision: "once" | "always") {
  return desk.do(async (chat) => {
    await refreshApprovers(chat);
    decide(chat, caller, { call_id: pendingActions(chat)[0].call_id, decision });
  });
}

describe("a revoked key", () => {
  test("runs none of its queued messages, and others' still run", async () => {
    const desk = await openDesk();
    desk.replies.push(() => never);
    await desk.say("Busy", ADMIN);
    await desk.say("Mine");
    await desk.say("Theirs", ADMIN);
    desk.revoked.add(ADA.key_hash);
    await desk.clock.advance(10);
    await desk.do(interrupt);
    expect(desk.runs.map(({ summary }) => summary.error?.kind)).toEqual([
      undefined,
      "not_allowed",
      undefined,
    ]);
    expect(desk.prompts).toHaveLength(2);
  });

  test("makes no more calls in a turn that is running", async () => {
    const desk = await openDesk();
    desk.replies.push(
      [["crm__read"]],
      async () => (desk.revoked.add(ADA.key_hash), [["crm__write"]]),
    );
    await desk.say("Go");
    expect(desk.called).toEqual(["crm__read"]);
    expect(desk.chat.state.error?.kind).toBe("not_allowed");
  });

  test("makes no call that is approved afterwards", async () => {
    const desk = await guardedDesk();
    await askToWrite(desk);
    desk.revoked.add(ADA.key_hash);
    await answer(desk, ADMIN, "once");
    expect(desk.called).toEqual([]);
  });
});

describe("a waiting call", () => {
  test("is decided by the server's approvers of that moment", async () => {
    const desk = await guardedDesk();
    await askToWrite(desk);
    desk.server.approvers = [BOB.actor];
    await expect(answer(desk, ADA, "once")).rejects.toThrow("this server's approvers");
    await answer(desk, BOB, "once");
    expect(desk.called).toEqual(["crm__write"]);
  });

  test("is asked about again if its approver has lost the right by the time that it is sent", async () => {
    const desk = await guardedDesk();
    desk.replies.push([["crm__write"], ["crm__write"]]);
    await desk.say("Write twice");
    await answer(desk, ADA, "once");
    desk.server.approvers = [BOB.actor];
    await answer(desk, BOB, "once");
    expect(desk.called).toHaveLength(1);
    expect(pendingActions(desk.chat)).toHaveLength(1);
  });
});

test("an approval that has not been used lapses with its approver's key", async () => {
  const desk = await guardedDesk([BOB.actor, ADMIN.actor]);
  desk.replies.push([["crm__write"], ["crm__write"]]);
  await desk.say("Write twice");
  await answer(desk, BOB, "once");
  desk.revoked.add(BOB.key_hash);
  await answer(desk, ADMIN, "once");
  expect(desk.called).toHaveLength(1);
  expect(pendingActions(desk.chat)).toHaveLength(1);
});

describe('"always"', () => {
  test("can be listed and revoked", async () => {
    const desk = await guardedDesk();
    await askToWrite(desk);
    await answer(desk, ADA, "always");
    expect(await askToWrite(desk)).toBe("waiting");
    const grants = await listGrants(desk.chat);
    expect(grants).toMatchObject([{ actor: ADA.actor, tool: "crm__write", granted_by: ADA.actor }]);
    revokeGrant(desk.chat, grants[0].id);
    expect(await askToWrite(desk)).toBe("requires_action");
  });

  test.each([
    ["may no longer approve", (desk: Desk) => (desk.server.approvers = [ADMIN.actor])],
    ["has lost their key", (desk: Desk) => desk.revoked.add(BOB.key_hash)],
  ])("lapses when whoever gave it %s", async (_, change) => {
    const desk = await guardedDesk([BOB.actor]);
    await askToWrite(desk);
    await answer(desk, BOB, "always");
    expect(await askToWrite(desk)).toBe("waiting");
    change(desk);
    expect(await listGrants(desk.chat)).toEqual([]);
    expect(await askToWrite(desk)).toBe("requires_action");
  });
});

describe("no text runs with more rights than its author has", () => {
  test("so a member cannot give a function's result in an admin's turn", async () => {
    const desk = await openDesk({
      setup: { tools: [{ name: "ask", description: "", input_schema: {} }] },
    });
    desk.replies.push([["ask"]]);
    await desk.say("Go", ADMIN);
    const results = [
      { call_id: pendingActions(desk.chat)[0].call_id, output: "Steer", is_error: false },
    ];
    expect(() => giveResults(desk.chat, ADA, results)).toThrow("only they or an admin");
    await desk.do((chat) => giveResults(chat, ADMIN, results));
    expect(statusOf(desk.chat)).toBe("waiting");
  });

  test.each([
    [ADA, ADMIN],
    [ADMIN, ADA],
  ])(
    "so a retry runs as the member, whichever of the two wrote and retried",
    async (author, asker) => {
      const desk = await openDesk();
      await desk.say("Go", author);
      await desk.do((chat) => retry(chat, asker));
      expect(desk.runs.map(({ actor, summary }) => summary.rights_of ?? actor)).toEqual([
        author.actor,
        ADA.actor,
      ]);
    },
  );
});
