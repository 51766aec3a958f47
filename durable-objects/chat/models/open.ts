import { type Env, settingsOf } from "../../../lib/env.ts";
import { bearer } from "../../../lib/http/authorization.ts";
import { modelProblem, type Provider, splitModel } from "../../../schema/settings.ts";
import { anthropic } from "./anthropic.ts";
import { completions, GEMINI } from "./completions.ts";
import { ProviderError } from "./failures.ts";
import type { Generate, Model } from "./model.ts";
import { offline } from "./offline.ts";
import { postTo } from "./post.ts";
import { responses } from "./responses.ts";
import { postToWorkersAi } from "./workers-ai.ts";

const DEFAULT_WINDOW = 128_000;
/** Each family's smallest window. `CONTEXT_WINDOW` opens a larger one. */
const WINDOWS: [RegExp, number][] = [
  [/claude-/, 200_000],
  [/gemini-/, 1_000_000],
  [/gpt-4\.1/, 1_000_000],
  [/gpt-[5-9](?!.*-chat)/, 272_000],
];

/** A compatible server's own limit is learned from its first refusal. */
const MAX_TOOLS: Partial<Record<Provider, number>> = { openai: 128, google: 512 };

const IMAGES = /^image\/(png|jpeg|gif|webp)$/;
const GEMINI_FILES = /^(image\/(png|jpeg|webp)|audio\/(wav|x-wav|mpeg|mp3))$/;

function connect(env: Env, provider: Provider, name: string): Generate {
  const settings = settingsOf(env);
  switch (provider) {
    case "anthropic":
      return anthropic(name, settings.ANTHROPIC_BASE_URL, settings.ANTHROPIC_API_KEY);
    case "openai":
      return responses(name, postTo(settings.OPENAI_BASE_URL, bearer(settings.OPENAI_API_KEY)));
    case "google":
      return completions(
        name,
        postTo(settings.GEMINI_BASE_URL, bearer(settings.GEMINI_API_KEY)),
        GEMINI,
      );
    case "compatible":
      return completions(
        name,
        postTo(settings.COMPATIBLE_BASE_URL ?? "", bearer(settings.COMPATIBLE_API_KEY)),
      );
    case "workers-ai":
      return completions(name, postToWorkersAi(env.AI));
    case "offline":
      return offline;
  }
}

export function openModel(env: Env, id: string): Model {
  const settings = settingsOf(env);
  const { provider, name } = splitModel(id) ?? { provider: "offline", name: id };
  // A chat may name a model whose key has since been removed.
  const problem = modelProblem(id, settings);
  return {
    id,
    window:
      settings.CONTEXT_WINDOW ??
      WINDOWS.find(([family]) => family.test(name))?.[1] ??
      DEFAULT_WINDOW,
    maxTools: MAX_TOOLS[provider] ?? Infinity,
    // A model that turns out to be blind refuses once, and then gets placeholders.
    accepts: (mediaType) =>
      provider !== "offline" && (provider === "google" ? GEMINI_FILES : IMAGES).test(mediaType),
    generate: problem
      ? () => Promise.reject(new ProviderError(`The model ${problem}`, 404))
      : connect(env, provider, name),
  };
}
