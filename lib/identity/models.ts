import type { Caller } from "../../schema/keys.ts";
import type { Settings } from "../../schema/settings.ts";
import { matchesAny } from "../text/glob.ts";

/** Whether a member may name a model. `MODEL` is always allowed: they get it by naming none. */
export function mayName({ ALLOWED_MODELS, MODEL }: Settings, model: string): boolean {
  return !ALLOWED_MODELS || model === MODEL || matchesAny(ALLOWED_MODELS, model);
}

/** `ALLOWED_MODELS` does not bind admins. */
export function mayNameAnyModel({ role }: Caller): boolean {
  return role === "admin";
}
