// A self-hosted model's chat template may refuse an order of roles that the API itself allows.

import type {
  ChatCompletionContentPart,
  ChatCompletionMessageParam as Message,
} from "openai/resources/chat/completions";
import type { Adaptation } from "../../../../schema/models.ts";

type Content = string | ChatCompletionContentPart[];

function join(first: Content, second: Content): Content {
  if (typeof first === "string" && typeof second === "string") return `${first}\n\n${second}`;
  return [first, second].flatMap((content) =>
    typeof content === "string" ? { type: "text", text: content } : content,
  );
}

/** Tells calls and results in words, for a template that has no place for them. */
function withoutToolRole(message: Message): Message {
  if (message.role === "tool")
    return {
      role: "user",
      content: `[Result of the call ${message.tool_call_id}]\n${message.content as string}`,
    };
  if (message.role !== "assistant" || !message.tool_calls) return message;
  const calls = message.tool_calls.map((call) =>
    "function" in call ? `[Call ${call.id}: ${call.function.name} ${call.function.arguments}]` : "",
  );
  return {
    role: "assistant",
    content: [message.content as string | null, ...calls].filter(Boolean).join("\n"),
  };
}

/** Joins neighbours of one role, and lets the assistant speak between a result and the user. */
function alternate(messages: Message[]): Message[] {
  const ordered: Message[] = [];
  for (const message of messages) {
    const last = ordered.at(-1);
    if (last?.role === "tool" && message.role === "user")
      ordered.push({ role: "assistant", content: "(I have the results.)" }, message);
    else if (last?.role === message.role && message.role !== "tool") {
      const content = join(last.content as Content, (message.content ?? "") as Content);
      ordered.splice(-1, 1, { ...message, content } as Message);
    } else ordered.push(message);
  }
  return ordered;
}

export function arrangeRoles(messages: Message[], quirks: Adaptation = {}): Message[] {
  const { alternate_roles, no_system_role, no_tool_role } = quirks;
  if (!alternate_roles && !no_system_role && !no_tool_role) return messages;
  return alternate(
    messages.map((message) => {
      if (no_system_role && message.role === "system") return { ...message, role: "user" };
      return no_tool_role ? withoutToolRole(message) : message;
    }),
  );
}
