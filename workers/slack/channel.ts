import type { Channel } from "../../lib/interfaces/channel.ts";

export const slack: Channel = { name: "slack" };
