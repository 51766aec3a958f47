// wrangler.toml puts this in place of what `@modelcontextprotocol/client` and `/server` take from
// their runtime. Theirs each bring a copy of this validator, and build the schemas of every revision
// as they load. With this one they build a revision's schemas when they first speak it.

export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/cfworker";

/** Only a browser's `fetch` fails for CORS. */
export const CORS_IS_POSSIBLE = false;
