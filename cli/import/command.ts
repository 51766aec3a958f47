import { createReadStream } from "node:fs";
import { preview } from "../../lib/text/text.ts";
import type { ImportedServer, ImportResult } from "../../schema/import.ts";
import { formatBytes, MAX_BODY_BYTES } from "../../schema/limits.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { jsonLine, leaveWithReader, plain } from "../terminal.ts";

export interface ImportOptions extends DeploymentOptions {
  dryRun?: boolean;
  json?: boolean;
}

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** The bytes as they are: the deployment works out their encoding. */
async function readBytes(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = file === "-" ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES)
        throw new Error(`it is larger than the limit of ${formatBytes(MAX_BODY_BYTES)}`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`Could not read ${file}: ${READ_PROBLEMS[code] ?? message}.`);
  }
  return Buffer.concat(chunks);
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
  const body = await readBytes(file);
  const path = `/api/servers/import?dry_run=${options.dryRun === true}`;
  const response = await new Deployment(options).fetch(path, { method: "POST", body });
  const result = (await response.json()) as ImportResult;
  process.stdout.write(options.json ? jsonLine(result) : plain(report(result)));
}
