import { jsonLength } from "../../lib/async/recent.ts";
import { failedListing } from "../../lib/mcp/health.ts";
import { formatBytes, MAX_TURN_TOOL_BYTES } from "../../schema/limits.ts";
import type { Found } from "./listings.ts";

/** What a tool gains when it is named for a model. */
const NAMING_BYTES = 200;

const FULL = {
  outcome: "error",
  tool_count: 0,
  error: `Its tools would pass the limit of ${formatBytes(MAX_TURN_TOOL_BYTES)} for one chat's servers`,
} as const;

/** Takes the tools from each server that the ones before it leave no room for. */
export function withinRoom<Offer extends Found>(offers: Offer[]): Offer[] {
  let room = MAX_TURN_TOOL_BYTES;
  return offers.map((offer) => {
    const { tools, health } = offer.listing;
    const size = jsonLength(tools) + tools.length * NAMING_BYTES;
    if (tools.length > 0 && size > room) {
      const listing = failedListing({ ...health, ...FULL });
      return { ...offer, listing, entry: { ...offer.entry, ...FULL } };
    }
    room -= size;
    return offer;
  });
}
