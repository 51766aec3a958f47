import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Overview } from "../../../schema/dashboard.ts";
import { useIsAdmin } from "../api/session.ts";
import { Panel } from "../ui/page.tsx";
import { Step } from "../ui/step.tsx";

/** What a new install shows in place of empty charts. */
export function NextSteps({ has_model, has_servers }: Overview["setup"]): ReactNode {
  return (
    <Panel title="Next steps">
      <ol className="steps">
        {useIsAdmin() && (
          <>
            <Step title="Choose a model" done={has_model}>
              Set <code>ANTHROPIC_API_KEY</code>, <code>OPENAI_API_KEY</code> or{" "}
              <code>GEMINI_API_KEY</code>: in <code>.dev.vars</code> locally, or with{" "}
              <code>wrangler secret put</code>. Without one, an offline responder answers and calls
              tools.
            </Step>
            <Step title="Connect an MCP server" done={has_servers}>
              <Link href="/servers">Add a server</Link> by its URL, or import the config file of an
              editor or agent that you already use.
            </Step>
          </>
        )}
        <Step title="Start a chat" done={false}>
          <Link href="/chats/new">Write a first message</Link>. Each turn leaves a run that shows
          where its time went, and this page fills with charts.
        </Step>
      </ol>
    </Panel>
  );
}
