import { type ReactNode, useState } from "react";
import type { ServerOptions } from "../../../schema/servers.ts";
import { Check, Field, type Values } from "../ui/form.tsx";

export function readAuth(values: Values): object | null {
  const scope = values.text("auth_scope");
  if (!scope) return null;
  return {
    type: "oauth",
    scope,
    client_id: values.text("client_id") || undefined,
    client_secret: values.text("client_secret") || undefined,
    scopes: values.text("scopes").match(/[^\s,]+/g) ?? undefined,
    allow_in_groups: values.isChecked("allow_in_groups") || undefined,
  };
}

/** The OAuth part of a server's form. */
export function AuthFields({ auth }: Pick<ServerOptions, "auth">): ReactNode {
  const [scope, setScope] = useState<string>(auth?.scope ?? "");
  return (
    <>
      <Field label="OAuth">
        <select name="auth_scope" value={scope} onChange={({ target }) => setScope(target.value)}>
          <option value="">none</option>
          <option value="shared">one account, which an admin connects</option>
          <option value="user">each person connects their own</option>
        </select>
      </Field>
      {scope && (
        <div className="pair">
          <Field
            label="Client id"
            hint={`Only if you registered one, with the redirect URL ${location.origin}/oauth/connect/callback`}
          >
            <input name="client_id" autoComplete="off" defaultValue={auth?.client_id} />
          </Field>
          <Field label="Client secret" hint={auth?.client_id && "Blank keeps what is stored."}>
            <input name="client_secret" type="password" autoComplete="new-password" />
          </Field>
          <Field label="Scopes">
            <input
              name="scopes"
              placeholder="those that it asks for"
              defaultValue={auth?.scopes?.join(" ")}
            />
          </Field>
          {scope === "user" && (
            <Check
              name="allow_in_groups"
              label="Offer it in chats that others read"
              checked={auth?.allow_in_groups ?? false}
            />
          )}
        </div>
      )}
    </>
  );
}
