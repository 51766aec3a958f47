import type { ReactNode } from "react";
import { DEFAULT_HOOK_RULES, type Hook } from "../../../schema/hooks.ts";
import { path } from "../api/client.ts";
import { SettingsForm } from "../ui/settings-form.tsx";
import { HOOK_FIELDS } from "./hook-fields.ts";

/** Edits `hook`, or without one adds a new hook. */
export function HookForm({ hook, close }: { hook?: Hook; close: () => void }): ReactNode {
  return (
    <SettingsForm
      fields={HOOK_FIELDS}
      url={hook ? path`/api/hooks/${hook.slug}` : "/api/hooks"}
      query={hook && { keep_hidden: "true" }}
      stored={hook}
      defaults={{ ...DEFAULT_HOOK_RULES, verify: "github" }}
      close={close}
    />
  );
}
