import type { ReactNode } from "react";
import { useIsAdmin } from "../api/session.ts";
import { Page, Tabs } from "../ui/page.tsx";
import { Deployment } from "./deployment.tsx";
import { Hooks } from "./hook-list.tsx";
import { Keys } from "./keys.tsx";
import { Slack } from "./slack-setup.tsx";

const LINKS = {
  Model: "/settings",
  Keys: "/settings/keys",
  Hooks: "/settings/hooks",
  Slack: "/settings/slack",
};
const VIEWS: Record<string, () => ReactNode> = { Keys, Hooks, Slack };

export function SettingsPage({ section }: { section?: string }): ReactNode {
  const isAdmin = useIsAdmin();
  const current =
    Object.keys(VIEWS).find((name) => isAdmin && name.toLowerCase() === section) ?? "Model";
  const View = VIEWS[current] ?? Deployment;
  return (
    <Page title="Settings">
      {isAdmin && <Tabs label="Settings" links={LINKS} current={current} />}
      <View />
    </Page>
  );
}
