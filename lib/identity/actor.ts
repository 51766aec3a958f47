// An actor is whose rights a turn runs with. In storage, on the wire and in the globs that admins
// write it is a string such as `key:ada`. This is the one place that reads or makes that string.

import type { Caller } from "../../schema/keys.ts";

export type Actor =
  /** Someone with a key or a sign-in. */
  | { kind: "key"; owner: string }
  | { kind: "hook"; slug: string }
  /** The team's own actor for the schedules of one assistant. */
  | { kind: "schedule"; assistant: string }
  | { kind: "slack"; team: string; user: string }
  /** One of the team's own end users, with a token from a key of `owner`. `id` is any text. */
  | { kind: "visitor"; owner: string; id: string }
  /** An actor of a project's own channel, which is named after that channel. */
  | { kind: "channel"; channel: string; name: string };

/** The owner of `ADMIN_TOKEN`, who has no stored key. */
export const ADMIN_OWNER = "admin";

export function parseActor(actor: string): Actor {
  const [prefix = "", ...parts] = actor.split(":");
  const name = parts.join(":");
  if (prefix === "key") return { kind: "key", owner: name };
  if (prefix === "hook") return { kind: "hook", slug: name };
  if (prefix === "schedule") return { kind: "schedule", assistant: name };
  if (prefix === "slack") return { kind: "slack", team: parts[0] ?? "", user: parts.at(-1) ?? "" };
  if (prefix === "visitor" && parts.length > 1)
    return { kind: "visitor", owner: parts[0] ?? "", id: parts.slice(1).join(":") };
  return { kind: "channel", channel: prefix, name };
}

export function formatActor(actor: Actor): string {
  switch (actor.kind) {
    case "key":
      return `key:${actor.owner}`;
    case "hook":
      return `hook:${actor.slug}`;
    case "schedule":
      return `schedule:${actor.assistant}`;
    case "slack":
      return `slack:${actor.team}:${actor.user}`;
    case "visitor":
      return `visitor:${actor.owner}:${actor.id}`;
    case "channel":
      return `${actor.channel}:${actor.name}`;
  }
}

/** The team's own id for a visitor. Undefined for any other actor. */
export function visitorIdOf(actor: string): string | undefined {
  const parsed = parseActor(actor);
  return parsed.kind === "visitor" ? parsed.id : undefined;
}

export function isVisitor(actor: string): boolean {
  return visitorIdOf(actor) !== undefined;
}

/** Who answers for an actor: for a visitor the owner of their token's key, and else the actor. */
export function sponsorOf(actor: string): string {
  const parsed = parseActor(actor);
  return parsed.kind === "visitor" ? formatActor({ kind: "key", owner: parsed.owner }) : actor;
}

/** The owners of those among these actors who have keys or sign-ins. */
export function ownersAmong(actors: string[]): string[] {
  return actors.map(parseActor).flatMap((actor) => (actor.kind === "key" ? actor.owner : []));
}

/** A hook owns its chats, and their turns run with its rights. */
export function hookCaller(slug: string): Caller {
  const actor = formatActor({ kind: "hook", slug });
  return { owner: actor, actor, role: "member" };
}

/** An assistant's schedules own their chats, so nobody's leaving stops them. */
export function scheduleCaller(assistant: string): Caller {
  const actor = formatActor({ kind: "schedule", assistant });
  return { owner: actor, actor, role: "member" };
}

/** A Slack team owns the chats that start in it. It sends no message itself. */
export function slackTeamCaller(team: string): Caller {
  const owner = `slack:${team}`;
  return { owner, actor: owner, role: "member" };
}

/** The Slack user id of an actor. Undefined for an actor from anywhere else. */
export function slackUserOf(actor: string): string | undefined {
  const parsed = parseActor(actor);
  return parsed.kind === "slack" ? parsed.user : undefined;
}
