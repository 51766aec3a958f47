import type { Channel } from "../../lib/chat/channel.ts";
import { accessSection } from "./admin/access-section.ts";
import { channelSection } from "./admin/channel-section.ts";
import { adminRoutes } from "./admin/routes.ts";
import { followChannelSettings } from "./follow-settings.ts";
import { keepUnread, onImport } from "./imported.ts";
import { isStillAdmitted } from "./inbound/access.ts";
import { eventRoute } from "./inbound/event-route.ts";
import { interactionRoute } from "./inbound/interaction-route.ts";
import { receive } from "./inbound/receive.ts";
import { postAlert } from "./outbound/alert.ts";
import { watchPending } from "./outbound/cards.ts";
import { deliver } from "./outbound/deliver.ts";
import { attach } from "./outbound/open-thread.ts";
import { watchPause } from "./outbound/pause.ts";
import { Preview } from "./outbound/preview.ts";
import { watchProgress } from "./outbound/progress.ts";
import { recordEvent } from "./outbound/replies.ts";
import { slackServer } from "./server.ts";
import { CHANNEL_NAME } from "./thread.ts";
import { onTimer } from "./timers.ts";

/**
 * The Slack bot: one chat for each thread. In inbound/, the routes store an event and `receive`
 * makes a message of it. In outbound/, `Preview` shows the reply as it is written, and `deliver`
 * makes sure that it arrives.
 */
export const slack: Channel = {
  name: CHANNEL_NAME,
  routes: [eventRoute, interactionRoute, ...adminRoutes],
  config: [accessSection, channelSection],
  internalServers: [slackServer],
  attach,
  admits: isStillAdmitted,
  beforeTurn: followChannelSettings,
  receive,
  deliver,
  postAlert,
  keepUnread,
  onImport,
  onTimer,
  onEvent(event, context) {
    recordEvent(context.storage, event);
    watchPending(event, context);
    watchPause(event, context);
    watchProgress(event, context);
    Preview.of(context).see(event, context);
  },
};
