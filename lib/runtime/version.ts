import manifest from "../../package.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** Goes on every outgoing request. Firewalls in front of many servers refuse one without it. */
export const USER_AGENT = `dunlin/${VERSION}`;
