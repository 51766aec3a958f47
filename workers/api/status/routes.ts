import { currentPauses } from "../../../lib/chat/pauses.ts";
import { publicUrl } from "../../../lib/http/links.ts";
import { route } from "../../../lib/http/route.ts";
import { maySeePause } from "../../../lib/identity/roles.ts";
import { VERSION } from "../../../lib/runtime/version.ts";
import { displayUrl } from "../../../lib/text/redact.ts";
import { Status } from "../../../schema/dashboard.ts";
import { modelProblem, PROVIDERS } from "../../../schema/settings.ts";
import { usesAccess } from "../../router/auth/cloudflare-access.ts";

export const statusRoute = route({
  method: "GET",
  path: "/api/status",
  access: "member",
  viewers: true,
  summary: "Describe the deployment: its version, model and switches",
  response: Status,
  handle: async ({ request, env, settings, caller }) => ({
    version: VERSION,
    model: settings.MODEL,
    fallback_model: settings.FALLBACK_MODEL ?? null,
    title_model: settings.TITLE_MODEL ?? null,
    providers: PROVIDERS.filter((name) => !modelProblem(`${name}/any`, settings)),
    switches: {
      inline_mcp_servers: settings.INLINE_MCP_SERVERS,
      disable_caller_tools: settings.DISABLE_CALLER_TOOLS,
      allow_private_urls: settings.ALLOW_PRIVATE_URLS,
      debug_bodies: settings.DEBUG_BODIES,
    },
    debug_retention_days: settings.DEBUG_RETENTION_DAYS,
    public_url: displayUrl(publicUrl(settings, request)),
    access: usesAccess(settings),
    pauses: (await currentPauses(env)).filter((pause) => maySeePause(caller, pause)),
    slack: {
      bot_token: settings.SLACK_BOT_TOKEN !== undefined,
      signing_secret: settings.SLACK_SIGNING_SECRET !== undefined,
    },
  }),
});
