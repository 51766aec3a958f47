// Gives an assistant the stored skills that its `skills` names. tools/read-skill.ts offers them.

import { DeadlineError, withDeadline } from "../../../../lib/async/deadline.ts";
import { findSkills } from "../../../../lib/db/skills.ts";
import type { Env } from "../../../../lib/runtime/env.ts";
import type { Span } from "../../../../schema/runs.ts";
import type { Skill } from "../../../../schema/workspace-host.ts";
import type { SkillSource } from "../../tools/read-skill.ts";
import type { Turn } from "../../turn/turn.ts";
import type { Feature } from "../feature.ts";
import { readStoredSkill } from "./read.ts";

/** A slow D1 holds a turn up no longer than this. */
const DEADLINE_MS = 1000;

const listed = new WeakMap<Turn, Skill[]>();

interface Reading {
  names: string[];
  found: Promise<Skill[]>;
}

function startReading(env: Env, names: string[]): Reading {
  const found = findSkills(env, names);
  // Its turn may end before anything waits for it.
  found.catch(() => {});
  return { names, found };
}

/** Without D1 the model still gets the names, and can still read the skills. */
async function waitFor(turn: Turn, { names, found }: Reading): Promise<Skill[]> {
  const { chat, recorder, signal } = turn;
  const start_ms = recorder.elapsed();
  const deadline = { ms: DEADLINE_MS, what: "Reading the skills", signal, clock: chat.clock };
  let trouble: Pick<Span, "status" | "error"> | undefined;
  const skills = await withDeadline(deadline, () => found).catch((error: unknown) => {
    signal.throwIfAborted();
    const status = error instanceof DeadlineError ? "timeout" : "error";
    trouble = { status, error: chat.redactor.error(error) };
    return [...new Set(names)].map((name) => ({ name: name.normalize(), description: "" }));
  });
  turn.notePreparation("skills", start_ms, trouble);
  return skills;
}

export function storedSkills(turn: Turn): SkillSource {
  return {
    label: "stored",
    list: () => listed.get(turn) ?? [],
    read: (request) => readStoredSkill(turn, request),
  };
}

export const skills: Feature = {
  inReplay: {},
  inChat(chat) {
    let early: Reading | undefined;
    return {
      // The list seldom changes, so it is read beside the assistant and not after it.
      async beforeTurn() {
        const names = chat.assistant?.skills;
        early = names?.length ? startReading(chat.env, names) : undefined;
      },
      async beforeSteps(turn) {
        const [names, begun] = [turn.assistant?.skills, early];
        early = undefined;
        if (!names?.length) return;
        const isSame = begun && begun.names.join() === names.join();
        listed.set(turn, await waitFor(turn, isSame ? begun : startReading(chat.env, names)));
      },
    };
  },
};
