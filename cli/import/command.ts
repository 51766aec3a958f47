import { preview } from "../../lib/text/text.ts";
import type { ImportedServer, ImportResult } from "../../schema/server-import.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { readInput } from "../input-file.ts";
import { jsonLine, leaveWithReader, plain } from "../terminal.ts";

export interface ImportOptions extends DeploymentOptions {
  dryRun?: boolean;
  json?: boolean;
}

function addressOf({ url, transport, enabled }: ImportedServer): string {
  const notes = [transport, !enabled && "disabled"].filter(Boolean).join(", ");
  return notes ? `${url} (${notes})` : url;
}

function report({ dry_run, imported, skipped, warnings }: ImportResult): string {
  const rows = [
    ...imported.map((server) => [server.action, server.slug, addressOf(server)] as const),
    ...skipped.map(({ name, reason }) => ["skipped", preview(name, 64), reason] as const),
  ];
  const width = Math.max(...rows.map(([, name]) => name.length));
  const counts = [...Map.groupBy(rows, ([action]) => action)].map(
    ([action, group]) => `${group.length} ${action}`,
  );
  const total = `${counts.join(", ") || "The file lists no servers"}.`;
  return [
    ...rows.map(([action, name, text]) => `${action.padEnd(9)}  ${name.padEnd(width)}  ${text}`),
    ...warnings.map((warning) => `warning    ${warning}`),
    dry_run ? `${total} This was a dry run, so nothing was changed.\n` : `${total}\n`,
  ].join("\n");
}

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  leaveWithReader();
  // The deployment works out the encoding.
  const body = await readInput(file);
  const path = `/api/servers/import?dry_run=${options.dryRun === true}`;
  const response = await new Deployment(options).fetch(path, { method: "POST", body });
  const result = (await response.json()) as ImportResult;
  process.stdout.write(options.json ? jsonLine(result) : plain(report(result)));
}
