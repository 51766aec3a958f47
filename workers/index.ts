import { createApp, notes } from "./app.ts";

const app = createApp({ internalServers: [notes] });

export const { Chat, Upstream, ToolRouter } = app;
export default app.handler;
