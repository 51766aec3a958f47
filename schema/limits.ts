import { DAY_MS } from "./time.ts";

const KIB = 1024;
const MIB = 1024 * KIB;

// Input. Past one of these the answer is a 4xx that names it, and nothing is stored.

/** A request is parsed in memory, which all requests of an isolate share. */
export const MAX_BODY_BYTES = 8 * MIB;
export const MAX_TEXT_BYTES = 512 * KIB;
/** Deeper JSON overflows the stack of whatever walks it. */
export const MAX_JSON_DEPTH = 64;
/** Keeps a runaway sender from burying a chat in work. */
export const MAX_QUEUED_MESSAGES = 50;
export const MAX_INLINE_SERVERS = 10;
export const MAX_CALLER_FUNCTIONS = 128;
export const MAX_LABELS = 32;
export const MAX_WAIT_SECONDS = 300;
export const MAX_PAGE_SIZE = 200;

// Turns.

/** Ends a model that calls tools in a circle. */
export const MAX_STEPS_PER_TURN = 100;
export const MAX_MODEL_RETRIES = 8;
/** Ends a model that has run away. A reply is one message, which must stay readable. */
export const MAX_REPLY_BYTES = 2 * MIB;
/** Keeps a model that has run away from filling the turn's state. */
export const MAX_CALLS_PER_STEP = 256;
/** Ends a model that is stuck on one call long before the limit on steps would. */
export const MAX_REPEATED_FAILURES = 5;
/** Ends a turn that crashes its object every time it is taken up. */
export const MAX_RECOVERIES = 5;
/** An object has six connections; this leaves two for the model and the outbox. */
export const MAX_CALLS_IN_FLIGHT = 4;
/** After this many call timeouts in a row a server is suspended, even if it still lists. */
export const TIMEOUTS_BEFORE_SUSPENSION = 2;
export const MAX_AGENTS_AT_ONCE = 5;
/** Each has a hundred steps of its own, so without this one turn could spend almost without end. */
export const MAX_AGENTS_PER_TURN = 25;
export const APPROVAL_TIMEOUT_MS = DAY_MS;

// Listings. What is past one of these is cut, and the cut is recorded.

export const MAX_TOOLS_PER_SERVER = 500;
export const MAX_TOOLS_PER_INLINE_SERVER = 64;
export const MAX_DEFINITION_BYTES = 64 * KIB;
/** A listing is one D1 row, and a row holds 2,000,000 bytes. */
export const MAX_LISTING_BYTES = MIB;
/** Every isolate holds the listings of all shared servers in memory. */
export const MAX_CATALOG_BYTES = 8 * MIB;
/** With a workspace's, and at two bytes a character, a turn's tools stay within RPC's 32 MiB. */
export const MAX_TURN_TOOL_BYTES = 10 * MIB;
/** Ends a server whose cursor never runs out. */
export const MAX_LISTING_PAGES = 50;

// Results.

/** The most that is read of one MCP message. */
export const MAX_RESULT_BYTES = 4 * MIB;
/** The most of a result that a model is shown at once; `read_result` gives the rest. */
export const MAX_SHOWN_RESULT_BYTES = 64 * KIB;
/** Keeps a result of a thousand thumbnails from becoming a thousand rows. */
export const MAX_ATTACHMENTS = 16;

// Runs. Together these keep a run inside one D1 row.

export const MAX_ERROR_BYTES = 512;
export const MAX_CONNECT_ENTRIES = 100;
export const MAX_SPANS = 1000;
export const MAX_WITHHELD_ENTRIES = 200;

/** The most that `DEBUG_BODIES` keeps of one model request or reply. */
export const MAX_DEBUG_BODY_BYTES = 256 * KIB;

export const SLOW_CONNECT_MS = 5000;
export const SLOW_PREPARATION_MS = 30_000;

/** Writes a byte limit the way the manual does, such as "512 KiB". */
export function formatBytes(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}

/** An object stores a larger value in several rows. This is half of what a row may hold. */
export const PART_BYTES = 1_000_000;
