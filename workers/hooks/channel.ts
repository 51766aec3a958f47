import type { Channel } from "../../lib/interfaces/channel.ts";

export const hooks: Channel = { name: "hooks" };
