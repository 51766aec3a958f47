import { createMcpServer, type InternalServer, textResult } from "dunlin";
import * as z from "zod";

/** Keeps a total for each chat. The model sees its tool as `counter__add`. */
export const counter: InternalServer = {
  slug: "counter",
  serverForChat({ storage }) {
    const server = createMcpServer("counter");
    server.registerTool(
      "add",
      { description: "Adds a number to this chat's total", inputSchema: { n: z.number() } },
      ({ n }) => {
        const total = (storage.get<number>("total") ?? 0) + n;
        storage.put("total", total);
        return textResult(`The total is ${total}`);
      },
    );
    return server;
  },
};
