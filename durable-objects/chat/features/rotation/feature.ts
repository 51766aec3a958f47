// Key rotation. The sweep has each chat seal its secrets again. While both keys are set a chat also
// sees to that itself, since it may get an old value after the sweep has passed: from its parent,
// or from a cached copy of its hook.

import { freshParts, sealedIn, withFreshTarget } from "../../../../lib/chat/sealed-setup.ts";
import { ROTATION_OBJECT } from "../../../../lib/chat/services.ts";
import { keysDigest, requireSameKeys } from "../../../../lib/crypto/rotation.ts";
import { isRotating, reseal } from "../../../../lib/crypto/seal.ts";
import { announce } from "../../../../lib/db/audit.ts";
import { type Env, settingsOf } from "../../../../lib/runtime/env.ts";
import { fromAnswer, toAnswer } from "../../../../lib/runtime/refusal.ts";
import type { ResealResult, RotationCommands } from "../../../../lib/runtime/rotation-api.ts";
import type { Service } from "../../../../lib/runtime/service-api.ts";
import { redactorFor } from "../../../../lib/text/redact.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat, Host } from "../../core/chat.ts";
import { WITH_NEXT_COMMIT } from "../../store/store.ts";
import { keepTools, keptTools } from "../../tools/kept-tools.ts";
import type { Feature } from "../feature.ts";
import { NOTHING, stagesOf } from "./places.ts";
import { Sweep, type SweepHost } from "./sweep.ts";

const JOB = "reseal";

async function resealSetup(chat: Chat): Promise<ResealResult> {
  const { fresh, isUnreadable } = await reseal(chat.settings, sealedIn(chat.config));
  // The config is written at once. The state is left alone, so the chat does not count as active.
  if (fresh.size > 0)
    chat.commit(() => chat.configure(freshParts(chat.config, fresh)), WITH_NEXT_COMMIT);
  return { resealed: fresh.size, isUnreadable };
}

/** They are only a copy, for while D1 is down, so one that no key opens is no loss. */
async function resealKeptTools({ documents, settings }: Chat): Promise<void> {
  const places = keptTools(documents)?.remote.places ?? [];
  const { fresh } = await reseal(
    settings,
    places.map(({ target }) => target.sealed),
  );
  const kept = fresh.size > 0 && keptTools(documents);
  if (!kept) return;
  kept.remote.places = kept.remote.places.map((place) => withFreshTarget(place, fresh));
  keepTools(documents, kept);
}

async function resealChat(chat: Chat, keys: string): Promise<ResealResult> {
  await requireSameKeys(chat.settings, keys);
  const finding = await resealSetup(chat);
  await resealKeptTools(chat);
  // Only its chats know the name of an inline server's Upstream object.
  for (const { target } of chat.config.inline_servers)
    await fromAnswer(chat.env.UPSTREAM.getByName(target.upstream).reseal(keys));
  return finding;
}

function sweepHost(env: Env): SweepHost {
  return {
    now: () => Date.now(),
    stages: (keys) => stagesOf(env, keys),
    audit: (actor, detail) =>
      announce(
        { env, caller: { actor } },
        { action: "encryption_key.rotate", target: "ENCRYPTION_KEY", detail },
      ),
    explain: (error) => redactorFor(settingsOf(env)).error(error),
  };
}

function openSweep({ ctx, env }: Host): Service<RotationCommands> {
  const sweep = new Sweep(ctx.storage.kv, sweepHost(env));
  return {
    async rotateKey({ keys, actor }) {
      await requireSameKeys(settingsOf(env), keys);
      return sweep.advance(keys, actor);
    },
    lastRotation: async ({ keys }) => sweep.last(keys),
  };
}

export const rotation: Feature = {
  inChat(chat) {
    const mayHoldOld = (): boolean => isRotating(chat.settings) && sealedIn(chat.config).length > 0;
    return {
      onEvent({ type }) {
        if (type === "configured" && mayHoldOld()) chat.post({ type: JOB });
      },
      // An outage of D1 may have kept it out of the index until now.
      async afterPublishing() {
        if (mayHoldOld()) await resealSetup(chat);
      },
      // So that the file needs only one key.
      async beforeExport() {
        if (isRotating(chat.settings)) await resealChat(chat, await keysDigest(chat.settings));
      },
      jobs: {
        [JOB]: async () => {
          await resealSetup(chat);
        },
      },
    };
  },
  services: { [ROTATION_OBJECT]: openSweep },
};

export const rotationRpc: Rpc<"reseal"> = {
  reseal(access, keys) {
    return toAnswer(async () => {
      const chat = await access.wake();
      return chat ? resealChat(chat, keys) : NOTHING;
    });
  },
};
