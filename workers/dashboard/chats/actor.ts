/** A key's owner goes by their name. Slack's users and hooks keep the prefix that says what they are. */
export function nameOf(actor: string): string {
  return actor.replace(/^key:/, "");
}
