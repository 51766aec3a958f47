import type { ReactNode } from "react";
import { Accounts } from "../accounts/accounts.tsx";
import { useIsAdmin } from "../api/session.ts";
import { Connectors } from "../connectors/grants.tsx";
import { Page, Tabs } from "../ui/page.tsx";
import { Budgets } from "../usage/budgets.tsx";
import { Prices } from "../usage/prices.tsx";
import { Deployment } from "./deployment.tsx";
import { Hooks } from "./hook-list.tsx";
import { Keys } from "./keys.tsx";
import { Slack } from "./slack-setup.tsx";

const MEMBER_LINKS = {
  Model: "/settings",
  Accounts: "/settings/accounts",
  Connectors: "/settings/connectors",
};
const ADMIN_LINKS = {
  ...MEMBER_LINKS,
  Keys: "/settings/keys",
  Hooks: "/settings/hooks",
  Slack: "/settings/slack",
  Prices: "/settings/prices",
  Budgets: "/settings/budgets",
};
const VIEWS: Record<string, () => ReactNode> = {
  Accounts: () => <Accounts />,
  Connectors,
  Keys,
  Hooks,
  Slack,
  Prices,
  Budgets,
};

export function SettingsPage({ section }: { section?: string }): ReactNode {
  const links = useIsAdmin() ? ADMIN_LINKS : MEMBER_LINKS;
  const current = Object.keys(links).find((name) => name.toLowerCase() === section) ?? "Model";
  const View = VIEWS[current] ?? Deployment;
  return (
    <Page title="Settings">
      <Tabs label="Settings" links={links} current={current} />
      <View />
    </Page>
  );
}
