import * as z from "zod";
import { updateChat } from "../commands/manage.ts";
import type { Builtin } from "./builtin.ts";

const Input = z.object({
  plan: z.string().min(1).describe("What you will do, step by step, in Markdown"),
});

export const proposePlan: Builtin<z.infer<typeof Input>> = {
  name: "propose_plan",
  description:
    "Asks a person to approve your plan. Once they do, you can use every tool to carry it out.",
  input: Input,
  read_only: false,
  approval: "always",
  applies: ({ chat }) => chat.config.mode === "plan",

  run({ chat }) {
    // Someone may have set another mode while the plan waited, and that choice stands.
    if (chat.config.mode === "plan") updateChat(chat, { mode: "normal" });
    return { text: "The plan is approved. Carry it out.", is_error: false };
  },
};
