import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useRole } from "../api/session.ts";
import { Empty } from "../ui/notices.tsx";
import { Page, Tabs } from "../ui/page.tsx";
import { tabAt, tabsOf } from "./areas.ts";
import { ForAdmins } from "./for-admins.tsx";

export function SettingsPage(): ReactNode {
  const role = useRole();
  const [address] = useLocation();
  const shown = tabAt(address);
  const area = shown?.area ?? "Settings";
  const links = Object.fromEntries(tabsOf(area, role).map(({ label, href }) => [label, href]));
  const view = shown ? <shown.View /> : <Empty title="There is no such page" />;
  return (
    <Page title={area}>
      <Tabs label={area} links={links} current={shown?.label ?? ""} />
      {shown && !shown.roles.includes(role) ? <ForAdmins /> : view}
    </Page>
  );
}
