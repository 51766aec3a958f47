import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { AIChatAgent } from "@cloudflare/ai-chat";
import { routeAgentRequest } from "agents";
import { convertToModelMessages, isStepCount, streamText } from "ai";

interface Env {
  MODEL_URL: string;
  /** JSON: the URL of each server, by its name. */
  SERVERS: string;
}

/** A chat on the Agents SDK, with every setting at its default. */
export class Chat extends AIChatAgent<Env> {
  readonly #model = createOpenAICompatible({ name: "mock", baseURL: this.env.MODEL_URL })("mock");

  async onStart() {
    // A chat that wakes restores its own servers, and each turn waits for that.
    if (this.mcp.listServers().length > 0) return;
    const servers = Object.entries<string>(JSON.parse(this.env.SERVERS));
    await Promise.all(servers.map(([name, url]) => this.addMcpServer(name, url)));
  }

  async onChatMessage() {
    return streamText({
      model: this.#model,
      messages: await convertToModelMessages(this.messages),
      tools: this.mcp.getAITools(),
      stopWhen: isStepCount(5),
    }).toUIMessageStreamResponse();
  }
}

export default {
  async fetch(request: Request, env: Env) {
    return (await routeAgentRequest(request, env)) ?? new Response("ok");
  },
};
