import type { Channel } from "../../lib/interfaces/channel.ts";
import { isStillAdmitted } from "./access.ts";
import { adminRoutes } from "./admin-routes.ts";
import { watchPending } from "./approvals.ts";
import { deliver } from "./deliver.ts";
import { eventRoutes } from "./event-routes.ts";
import { attach } from "./open-thread.ts";
import { Preview } from "./preview.ts";
import { receive } from "./receive.ts";
import { recordEvent } from "./replies.ts";
import { slackServer } from "./server.ts";
import { CHANNEL_NAME } from "./thread.ts";
import { onTimer } from "./timers.ts";

/**
 * The Slack bot: one chat for each thread. The routes store an event, `receive` makes a message
 * of it, `Preview` shows the reply as it is written, and `deliver` makes sure that it arrives.
 */
export const slack: Channel = {
  name: CHANNEL_NAME,
  routes: [...eventRoutes, ...adminRoutes],
  internalServers: [slackServer],
  attach,
  admits: isStillAdmitted,
  receive,
  deliver,
  onTimer,
  onEvent(event, context) {
    recordEvent(context.storage, event);
    watchPending(event, context);
    Preview.of(context).see(event, context);
  },
};
