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

const SECTIONS: { label: string; href: string; View: () => ReactNode; admin?: true }[] = [
  { label: "Model", href: "/settings", View: Deployment },
  { label: "Accounts", href: "/settings/accounts", View: () => <Accounts /> },
  { label: "Connectors", href: "/settings/connectors", View: Connectors },
  { label: "Keys", href: "/settings/keys", View: Keys, admin: true },
  { label: "Hooks", href: "/settings/hooks", View: Hooks, admin: true },
  { label: "Slack", href: "/settings/slack", View: Slack, admin: true },
  { label: "Prices", href: "/settings/prices", View: Prices, admin: true },
  { label: "Budgets", href: "/settings/budgets", View: Budgets, admin: true },
];

export function SettingsPage({ section }: { section?: string }): ReactNode {
  const isAdmin = useIsAdmin();
  const open = SECTIONS.filter(({ admin }) => !admin || isAdmin);
  const links = Object.fromEntries(open.map(({ label, href }) => [label, href]));
  const { label = "Model", View = Deployment } =
    open.find(({ href }) => href === `/settings/${section}`) ?? {};
  return (
    <Page title="Settings">
      <Tabs label="Settings" links={links} current={label} />
      <View />
    </Page>
  );
}
