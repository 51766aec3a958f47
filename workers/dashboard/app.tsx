import type { ReactNode } from "react";
import { Route, Switch, useLocation } from "wouter";
import { type Role } from "../../schema/keys.ts";
import { useRole, useSession } from "./api/session.ts";
import { AssistantPage } from "./assistants/assistant-page.tsx";
import { AssistantsPage } from "./assistants/assistants-page.tsx";
import { ChatPage } from "./chats/chat-page.tsx";
import { ChatsPage } from "./chats/chats-page.tsx";
import { NewChatPage } from "./chats/new-chat-page.tsx";
import { ConsentPage } from "./connectors/consent-page.tsx";
import { CollectionPage } from "./knowledge/collection-page.tsx";
import { DocumentPage } from "./knowledge/document-page.tsx";
import { OverviewPage } from "./overview/overview-page.tsx";
import { PauseBanner } from "./pause/banner.tsx";
import { RunPage } from "./runs/run-page.tsx";
import { RunsPage } from "./runs/runs-page.tsx";
import { ServerPage } from "./servers/server-page.tsx";
import { ServersPage } from "./servers/servers-page.tsx";
import { ForAdminsPage } from "./settings/for-admins.tsx";
import { HookPage } from "./settings/hook-page.tsx";
import { SettingsPage } from "./settings/settings-page.tsx";
import { Shell } from "./shell.tsx";
import { SignIn } from "./sign-in.tsx";
import { SkillPage } from "./skills/skill-page.tsx";
import { Boundary, Empty, Loaded } from "./ui/notices.tsx";
import { Page } from "./ui/page.tsx";
import { UsagePage } from "./usage/usage-page.tsx";
import { TasksPage } from "./workspaces/tasks-page.tsx";
import { WorkspacePage } from "./workspaces/workspace-page.tsx";
import { WorkspacesPage } from "./workspaces/workspaces-page.tsx";

/** The pages that are closed to a role. A tab guards itself, so that the other tabs stay in view. */
const CLOSED: Partial<Record<Role, RegExp>> = {
  member: /^\/(?:servers(?:\/|$)|settings\/(?:hooks|skills)\/.)/,
  viewer: /^\/(?:chats|workspaces|tasks|settings\/(?:assistants|[^/]+\/.))/,
};

// A new first segment also needs its line under `run_worker_first` in wrangler.toml.
function Views(): ReactNode {
  const closed = CLOSED[useRole()];
  return (
    <Switch>
      {closed && (
        <Route path={closed}>
          <ForAdminsPage />
        </Route>
      )}
      <Route path="/" component={OverviewPage} />
      <Route path="/chats" component={ChatsPage} />
      <Route path="/chats/new" component={NewChatPage} />
      <Route path="/chats/:id">{({ id }) => <ChatPage id={id} />}</Route>
      <Route path="/runs" component={RunsPage} />
      <Route path="/runs/:id">{({ id }) => <RunPage id={id} />}</Route>
      <Route path="/servers" component={ServersPage} />
      <Route path="/servers/:slug">{({ slug }) => <ServerPage slug={slug} />}</Route>
      <Route path="/workspaces" component={WorkspacesPage} />
      <Route path="/workspaces/:name">{({ name }) => <WorkspacePage name={name} />}</Route>
      <Route path="/usage" component={UsagePage} />
      <Route path="/tasks" component={TasksPage} />
      <Route path="/settings/assistants" component={AssistantsPage} />
      <Route path="/settings/assistants/:slug">{({ slug }) => <AssistantPage slug={slug} />}</Route>
      <Route path="/settings/hooks/:slug">{({ slug }) => <HookPage slug={slug} />}</Route>
      <Route path="/settings/knowledge/:name">{({ name }) => <CollectionPage name={name} />}</Route>
      <Route path="/settings/knowledge/:name/documents/*">
        {({ name }) => <DocumentPage collection={name} />}
      </Route>
      <Route path="/settings/skills/:name">{({ name }) => <SkillPage name={name} />}</Route>
      <Route path="/settings/:section?" component={SettingsPage} />
      <Route>
        <Page title="Not found">
          <Empty title="There is no such page" />
        </Page>
      </Route>
    </Switch>
  );
}

export function App(): ReactNode {
  const [address] = useLocation();
  const session = useSession();
  if (address === "/signin" || session.data === null) return <SignIn />;
  if (!session.data) return <Loaded from={session}>{() => null}</Loaded>;
  if (address === "/authorize") return <ConsentPage session={session.data} />;
  return (
    <Shell session={session.data}>
      <PauseBanner />
      <Boundary key={address}>
        <Views />
      </Boundary>
    </Shell>
  );
}
