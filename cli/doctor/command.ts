import type { Check } from "../../schema/checks.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { jsonLine, plain } from "../terminal.ts";
import { examine } from "./examine.ts";

export interface DoctorOptions extends DeploymentOptions {
  json?: boolean;
}

function report(checks: Check[]): string {
  const width = Math.max(...checks.map(({ name }) => name.length));
  const counts = [...Map.groupBy(checks, ({ status }) => status)].map(
    ([status, group]) => `${status}: ${group.length}`,
  );
  const rows = checks.map(
    ({ name, status, message }) => `${status.padEnd(7)}  ${name.padEnd(width)}  ${message}\n`,
  );
  return `${rows.join("")}\n${counts.join(", ")}\n`;
}

export async function doctor(options: DoctorOptions): Promise<void> {
  const deployment = new Deployment(options);
  const checks = await examine(deployment);
  const ok = checks.every(({ status }) => status !== "failed");
  const url = deployment.url.origin;
  process.stdout.write(options.json ? jsonLine({ ok, url, checks }) : plain(report(checks)));
  if (!ok) process.exitCode = 1;
}
