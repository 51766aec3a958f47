import { createApp, hooks, notes, schedule, slack } from "./app.ts";

const app = createApp({ internalServers: [notes, schedule], channels: [slack, hooks] });

export const { Chat, Upstream, Workspace, ToolRouter } = app;
export default app.handler;
