import { createApp, hooks, notes, slack } from "./app.ts";

const app = createApp({ internalServers: [notes], channels: [slack, hooks] });

export const { Chat, Upstream, Workspace, ToolRouter } = app;
export default app.handler;
