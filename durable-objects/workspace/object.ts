import { DurableObject } from "cloudflare:workers";
import type { Env } from "../../lib/env.ts";

export class Workspace extends DurableObject<Env> {}
