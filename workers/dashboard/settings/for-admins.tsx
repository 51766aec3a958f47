import type { ReactNode } from "react";
import { useSession } from "../api/session.ts";
import { Empty } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";

/** Tells someone who has followed a link to an admin's page why they do not see it. */
export function ForAdmins(): ReactNode {
  const session = useSession().data;
  return (
    <Empty title="This page is for admins">
      You are signed in as {session?.owner}, a {session?.role}. Ask an admin, or sign in with an
      admin's key.
    </Empty>
  );
}

export function ForAdminsPage(): ReactNode {
  return (
    <Page title="For admins">
      <ForAdmins />
    </Page>
  );
}
