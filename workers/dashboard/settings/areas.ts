// The pages that are tabs of one area. All are under /settings, since a project made with 0.1.0
// sends any other new path to its Worker.

import type { ReactNode } from "react";
import type { Role } from "../../../schema/keys.ts";
import { AllAccounts } from "../accounts/accounts.tsx";
import { Alerts } from "../alerts/alerts.tsx";
import { AuditTrail } from "../audit/audit-trail.tsx";
import { Backup } from "../backup/backup.tsx";
import { Connectors } from "../connectors/grants.tsx";
import { Encryption } from "../encryption/encryption.tsx";
import { Collections } from "../knowledge/collections.tsx";
import { Memories } from "../memories/memories.tsx";
import { Pauses } from "../pause/pauses.tsx";
import { People } from "../people/people.tsx";
import { Schedules } from "../schedules/schedules.tsx";
import { Skills } from "../skills/skills.tsx";
import { Budgets } from "../usage/budgets.tsx";
import { Prices } from "../usage/prices.tsx";
import { Deployment } from "./deployment.tsx";
import { Hooks } from "./hook-list.tsx";
import { Keys } from "./keys.tsx";
import { Slack } from "./slack-setup.tsx";

const ADMINS: Role[] = ["admin"];
export const MEMBERS: Role[] = ["admin", "member"];
export const VIEWERS: Role[] = ["admin", "viewer"];
const EVERYONE: Role[] = ["admin", "member", "viewer"];

export interface Tab {
  area: "Library" | "Operations" | "Settings";
  label: string;
  href: string;
  View: () => ReactNode;
  roles: Role[];
}

function area(name: Tab["area"], tabs: Omit<Tab, "area">[]): Tab[] {
  return tabs.map((tab) => ({ ...tab, area: name }));
}

const TABS: Tab[] = [
  ...area("Library", [
    { label: "Knowledge", href: "/settings/knowledge", View: Collections, roles: ADMINS },
    { label: "Skills", href: "/settings/skills", View: Skills, roles: ADMINS },
    { label: "Memories", href: "/settings/memories", View: Memories, roles: MEMBERS },
  ]),
  ...area("Operations", [
    { label: "Pause", href: "/settings/pause", View: Pauses, roles: VIEWERS },
    { label: "Alerts", href: "/settings/alerts", View: Alerts, roles: VIEWERS },
    { label: "People", href: "/settings/people", View: People, roles: ADMINS },
    { label: "Audit trail", href: "/settings/audit", View: AuditTrail, roles: VIEWERS },
    { label: "Encryption", href: "/settings/encryption", View: Encryption, roles: ADMINS },
    { label: "Backup", href: "/settings/backup", View: Backup, roles: ADMINS },
  ]),
  ...area("Settings", [
    { label: "Model", href: "/settings", View: Deployment, roles: EVERYONE },
    { label: "Accounts", href: "/settings/accounts", View: AllAccounts, roles: MEMBERS },
    { label: "Connectors", href: "/settings/connectors", View: Connectors, roles: MEMBERS },
    { label: "Schedules", href: "/settings/schedules", View: Schedules, roles: MEMBERS },
    { label: "Keys", href: "/settings/keys", View: Keys, roles: ADMINS },
    { label: "Hooks", href: "/settings/hooks", View: Hooks, roles: ADMINS },
    { label: "Slack", href: "/settings/slack", View: Slack, roles: ADMINS },
    { label: "Prices", href: "/settings/prices", View: Prices, roles: ADMINS },
    { label: "Budgets", href: "/settings/budgets", View: Budgets, roles: ADMINS },
  ]),
];

/** The tab that an address is, or lies under. */
export function tabAt(address: string): Tab | undefined {
  const href = address.split("/").slice(0, 3).join("/").replace(/\/$/, "");
  return TABS.find((tab) => tab.href === href);
}

export function tabsOf(name: string, role: Role): Tab[] {
  return TABS.filter((tab) => tab.area === name && tab.roles.includes(role));
}
