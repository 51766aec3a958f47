import { Mode } from "../../../schema/chats.ts";
import { choice, type Fields, text } from "../ui/fields.ts";

export const CHAT_FIELDS = {
  title: text({ label: "Title", required: true, wide: true }),
  mode: choice(Mode.options, {
    label: "Mode",
    hint: "plan: read-only until you approve a plan. explore: no MCP tools.",
    wide: true,
  }),
} satisfies Fields;
