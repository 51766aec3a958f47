import type { ReactElement, ReactNode } from "react";
import {
  Approval,
  DEFAULT_SERVER_OPTIONS,
  type Server,
  ServerOptions,
  Transport,
} from "../../../schema/servers.ts";
import { AuthFields, readAuth } from "../accounts/auth-fields.tsx";
import { api, path } from "../api/client.ts";
import { ActionForm } from "../ui/buttons.tsx";
import { Check, Field, Options, type Values } from "../ui/form.tsx";

function readHeaders(text: string): Record<string, string> {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line, index) => {
      const colon = line.indexOf(":");
      if (colon < 1) throw new Error(`Header ${index + 1} must be written as Name: value.`);
      return [line.slice(0, colon).trim(), line.slice(colon + 1)];
    }),
  );
}

/** An empty list means "none" and null means "all", and a blank field keeps whichever it stood for. */
function readGlobs(values: Values, name: string, before: string[] | null): string[] | null {
  return values.list(name) ?? (before?.length === 0 ? before : null);
}

function readServer(values: Values, before: ServerOptions): object {
  const keepsHeaders = !values.text("headers") && !values.isChecked("clear_headers");
  return {
    url: values.text("url"),
    headers: keepsHeaders ? undefined : readHeaders(values.text("headers")),
    auth: readAuth(values),
    availability: values.text("availability"),
    approval: values.text("approval"),
    transport: values.text("transport") || null,
    allow: readGlobs(values, "allow", before.allow),
    deny: values.list("deny") ?? [],
    actors: readGlobs(values, "actors", before.actors),
    approvers: readGlobs(values, "approvers", before.approvers),
    binding: values.text("binding") || null,
    call_timeout_ms: Number(values.text("call_timeout_ms")) || null,
    cache: values.isChecked("cache"),
    identity_headers: values.isChecked("identity_headers"),
  };
}

function MoreOptions({ options }: { options: ServerOptions }): ReactNode {
  const globs = (
    name: "allow" | "deny" | "actors" | "approvers",
    blank: string,
  ): ReactElement<object> => (
    <input
      name={name}
      defaultValue={options[name]?.join(", ")}
      placeholder={options[name]?.length === 0 ? "none" : blank}
    />
  );
  return (
    <details>
      <summary>More options</summary>
      <div className="pair">
        <Field label="Allowed tools" hint="Globs, with commas.">
          {globs("allow", "all")}
        </Field>
        <Field label="Denied tools" hint="These always win.">
          {globs("deny", "none")}
        </Field>
        <Field label="Actors" hint="Who may use it, such as slack:*">
          {globs("actors", "everyone")}
        </Field>
        <Field label="Approvers" hint="Who may approve its calls.">
          {globs("approvers", "whoever asked, and admins")}
        </Field>
        <Field label="Transport">
          <select name="transport" defaultValue={options.transport ?? ""}>
            <option value="">detect</option>
            <Options of={Transport.options} />
          </select>
        </Field>
        <Field label="Call timeout in ms">
          <input
            name="call_timeout_ms"
            type="number"
            min={1}
            defaultValue={options.call_timeout_ms ?? ""}
          />
        </Field>
        <Field label="Binding" hint="A service or VPC binding to fetch through.">
          <input name="binding" defaultValue={options.binding ?? ""} />
        </Field>
        <div className="stack">
          <Check name="cache" label="Keep its listing between turns" checked={options.cache} />
          <Check
            name="identity_headers"
            label="Tell it who is asking"
            checked={options.identity_headers}
          />
        </div>
      </div>
    </details>
  );
}

/** Edits `server`, or without one adds a new server. */
export function ServerForm({ server, close }: { server?: Server; close: () => void }): ReactNode {
  const options = server ?? DEFAULT_SERVER_OPTIONS;
  const stored = server?.header_names.join(", ");
  const save = (values: Values): Promise<unknown> =>
    server
      ? api("PATCH", path`/api/servers/${server.slug}`, readServer(values, options))
      : api("POST", "/api/servers", { slug: values.text("slug"), ...readServer(values, options) });
  return (
    <ActionForm submit="Save" act={save} close={close}>
      {!server && (
        <Field label="Slug" hint="The model sees its tools as slug__tool.">
          <input name="slug" required autoCapitalize="off" />
        </Field>
      )}
      <Field label="URL">
        <input
          name="url"
          required
          inputMode="url"
          placeholder="https://example.com/mcp"
          defaultValue={server?.url}
        />
      </Field>
      <Field
        label="Headers"
        hint={
          stored
            ? `Blank keeps ${stored}, unless the origin changes.`
            : "One on each line. ${TOKEN} reads the secret MCP_TOKEN."
        }
      >
        <textarea
          name="headers"
          className="mono"
          rows={2}
          spellCheck={false}
          placeholder="Authorization: Bearer …"
        />
      </Field>
      {stored && <Check name="clear_headers" label="Remove what is stored" checked={false} />}
      <div className="pair">
        <Field label="Availability">
          <select name="availability" defaultValue={options.availability}>
            <Options of={ServerOptions.shape.availability.options} />
          </select>
        </Field>
        <Field label="Ask for approval">
          <select name="approval" defaultValue={options.approval}>
            <Options of={Approval.options} />
          </select>
        </Field>
      </div>
      <AuthFields auth={options.auth} />
      <MoreOptions options={options} />
    </ActionForm>
  );
}
