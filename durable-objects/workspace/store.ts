import { PART_BYTES } from "../../schema/limits.ts";
import type { Report } from "../../schema/workspace-host.ts";

interface StoredReport extends Report {
  hash: string;
}

/** The host's last report, kept across hibernation in as many rows as it takes. */
export class ReportStore {
  #report: StoredReport | null = null;

  constructor(private readonly kv: SyncKvStorage) {}

  get(): StoredReport | null {
    if (this.#report) return this.#report;
    const decoder = new TextDecoder();
    const parts = [...this.kv.list<Uint8Array>({ prefix: "report/" })];
    const json = parts.map(([, part]) => decoder.decode(part, { stream: true })).join("");
    this.#report = json ? (JSON.parse(json) as StoredReport) : null;
    return this.#report;
  }

  put(report: StoredReport): void {
    if (this.get()?.hash === report.hash) return;
    this.clear();
    const bytes = new TextEncoder().encode(JSON.stringify(report));
    for (let at = 0; at < bytes.length; at += PART_BYTES)
      this.kv.put(`report/${String(at).padStart(10, "0")}`, bytes.slice(at, at + PART_BYTES));
    this.#report = report;
  }

  clear(): void {
    const names = Array.from(this.kv.list({ prefix: "report/" }), ([name]) => name);
    for (const name of names) this.kv.delete(name);
    this.#report = null;
  }
}
