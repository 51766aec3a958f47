import type { ReactNode } from "react";
import { DEFAULT_SERVER_OPTIONS, type Server } from "../../../schema/servers.ts";
import { path } from "../api/client.ts";
import { SettingsForm } from "../ui/settings-form.tsx";
import { serverFields } from "./server-fields.ts";

/** Edits `server`, or without one adds a new server. */
export function ServerForm({ server, close }: { server?: Server; close: () => void }): ReactNode {
  return (
    <SettingsForm
      fields={serverFields(location.origin, server?.header_names)}
      url={server ? path`/api/servers/${server.slug}` : "/api/servers"}
      query={server && { keep_hidden: "true" }}
      stored={server}
      defaults={DEFAULT_SERVER_OPTIONS}
      close={close}
    />
  );
}
