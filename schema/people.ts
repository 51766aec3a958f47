import * as z from "zod";
import { NextCursor, PageQuery, Slug, Time } from "./common.ts";
import { Owner } from "./keys.ts";

/** Each isolate keeps a copy of those who are in a group or suspended. */
export const MAX_PEOPLE = 2000;
const MAX_IDENTITIES = 20;
const MAX_GROUPS = 50;

/** `group:NAME` in a list of actors stands for every identity of everyone in that group. */
export const GROUP_PREFIX = "group:";

const Identity = z
  .string()
  .max(400)
  .regex(/^[\w-]+:./, "must be an actor, such as key:ada or slack:T0123:U0456")
  .refine(
    (actor) => !/^key:(.*[:*?\s]|admin$)/.test(actor),
    "must be key: and one owner's name. ADMIN_TOKEN's key:admin is nobody's",
  )
  .refine(
    (actor) => !actor.startsWith("slack:") || /^slack:[A-Z0-9]+:[A-Z0-9]+$/.test(actor),
    "must name the Slack workspace and the user, as in slack:T0123:U0456",
  )
  .refine((actor) => !/^(hook|schedule|group):/.test(actor), "is not a person");

function withoutRepeats(names: string[]): string[] {
  return [...new Set(names)];
}

const Name = z.string().trim().min(1).max(100).nullable();
const Identities = z.array(Identity).min(1).max(MAX_IDENTITIES).overwrite(withoutRepeats);
const Groups = z.array(Slug).max(MAX_GROUPS).overwrite(withoutRepeats);

export const PersonBody = z.strictObject({
  name: Name.default(null),
  /** The actors that are this person. Each is one person's at most. */
  identities: Identities,
  groups: Groups.default([]),
  suspended: z.boolean().default(false),
});
export type PersonBody = z.infer<typeof PersonBody>;

export const PersonChanges = z
  .strictObject({ name: Name, identities: Identities, groups: Groups, suspended: z.boolean() })
  .partial();

export const PersonPath = z.object({ id: Owner });

/** `late_chats` are those whose entry reached the index during the erasure. */
export const ERASURE_STEPS = [
  "accounts",
  "own_chats",
  "memories",
  "other_chats",
  "schedules",
  // For what they began through an isolate that had not yet heard of the suspension.
  "late_chats",
  "late_memories",
  "side_chats",
  "runs",
] as const;
export type ErasureStep = (typeof ERASURE_STEPS)[number];
export const MAX_NAMED_CHATS = 100;

const Count = z.number();
/** `runs` and `schedules` count only those in chats that stay. */
export const Removed = z.object({
  keys: Count,
  connectors: Count,
  workspaces: Count,
  accounts: Count,
  chats: Count,
  memories: Count,
  schedules: Count,
  runs: Count,
});
export type Removed = z.infer<typeof Removed>;

export const Erasure = z.object({
  status: z.enum(["running", "done"]),
  by: z.string(),
  started_at: Time,
  finished_at: Time.nullable(),
  /** Why the last batch failed. It is tried again. */
  problem: z.string().nullable(),
  removed: Removed,
  /** Other people's chats that still hold their messages, of which the first are named. */
  shared_chats: z.object({ count: Count, ids: z.array(z.string()) }),
  /** All that is left, in words. */
  left: z.array(z.string()),
});
export type Erasure = z.infer<typeof Erasure>;
export type StoredErasure = Omit<Erasure, "left"> & { step: ErasureStep; after: string };

export const Person = z.object({
  id: z.string(),
  name: z.string().nullable(),
  identities: z.array(z.string()),
  groups: z.array(z.string()),
  suspended: z.boolean(),
  erasure: Erasure.nullable(),
  updated_at: Time,
});
export type Person = z.infer<typeof Person>;

export const PeopleQuery = PageQuery.extend({
  group: Slug.optional(),
  /** A part of an id, a name or an identity. */
  q: z.string().min(1).max(200).optional(),
});
export type PeopleQuery = z.infer<typeof PeopleQuery>;

export const PeoplePage = z.object({ people: z.array(Person), next_cursor: NextCursor });
export type PeoplePage = z.infer<typeof PeoplePage>;
