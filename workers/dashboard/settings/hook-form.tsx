import type { ReactNode } from "react";
import { type Hook, VERIFY_KINDS } from "../../../schema/hooks.ts";
import { api, path } from "../api/client.ts";
import { ActionForm } from "../ui/buttons.tsx";
import { Field, Options, type Values } from "../ui/form.tsx";

export function verifyName({ verify }: Hook): string {
  return typeof verify === "string" ? verify : `HMAC in ${verify.header}`;
}

/** Edits `hook`, or without one adds a new hook. What the form does not show stays as it is. */
export function HookForm({ hook, close }: { hook?: Hook; close: () => void }): ReactNode {
  const save = (values: Values): Promise<unknown> => {
    const body = {
      verify: values.text("verify") || undefined,
      secret: values.text("secret") || undefined,
      prompt: values.text("prompt"),
      chat_key: values.text("chat_key") || null,
      when: values.object("Conditions"),
    };
    return hook
      ? api("PATCH", path`/api/hooks/${hook.slug}`, body)
      : api("POST", "/api/hooks", { slug: values.text("slug"), ...body });
  };
  return (
    <ActionForm submit="Save" act={save} close={close}>
      {!hook && (
        <Field label="Slug" hint="Events are posted to /hooks/slug.">
          <input name="slug" required autoCapitalize="off" />
        </Field>
      )}
      <div className="pair">
        <Field label="Signature">
          <select name="verify">
            {hook && <option value="">{verifyName(hook)}</option>}
            <Options of={VERIFY_KINDS.filter((kind) => kind !== hook?.verify)} />
          </select>
        </Field>
        <Field
          label="Secret"
          hint={hook ? "Blank keeps the stored one." : "The one that the sender signs with."}
        >
          <input name="secret" type="password" required={!hook} autoComplete="new-password" />
        </Field>
      </div>
      <Field label="Prompt" hint="{{issue.title}} reads the payload.">
        <textarea name="prompt" rows={4} required defaultValue={hook?.prompt} />
      </Field>
      <Field
        label="Chat key"
        hint="Events with the same key share a chat. Blank gives each its own."
      >
        <input name="chat_key" placeholder="{{issue.number}}" defaultValue={hook?.chat_key ?? ""} />
      </Field>
      <Field label="Conditions" hint="JSON. Blank takes every event.">
        <input
          name="Conditions"
          className="mono"
          placeholder='{ "action": "opened" }'
          defaultValue={hook?.when ? JSON.stringify(hook.when) : ""}
        />
      </Field>
    </ActionForm>
  );
}
