import { assistantFor } from "../../../lib/chat/assistant.ts";
import { bearerToken } from "../../../lib/http/authorization.ts";
import { route } from "../../../lib/http/route.ts";
import { makeVisitorToken } from "../../../lib/identity/visitor-tokens.ts";
import { forbidden } from "../../../lib/runtime/refusal.ts";
import { CreateToken, NewToken } from "../../../schema/visitors.ts";

export const tokenRoute = route({
  method: "POST",
  path: "/api/tokens",
  access: "member",
  summary: "Make a short-lived token, with which a visitor's browser chats with one assistant",
  body: CreateToken,
  response: NewToken,
  status: 201,
  async handle(context) {
    const { request, env, caller, body } = context;
    // The token would outlast a sign-out, and a sign-in through Access has no key to end it with.
    if (!bearerToken(request)) {
      const message = "A sign-in cannot make a visitor's token. Send a key from your back end.";
      throw forbidden(message);
    }
    await assistantFor(context, body.assistant);
    return makeVisitorToken(env, caller, body);
  },
});
