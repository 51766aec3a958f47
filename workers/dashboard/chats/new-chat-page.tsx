import { type ReactNode, useRef } from "react";
import { navigate } from "wouter/use-browser-location";
import { type Chat, Mode } from "../../../schema/chats.ts";
import { api, path } from "../api/client.ts";
import { useParam } from "../ui/filters.tsx";
import { Field, Options, Values } from "../ui/form.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { CHAT_FIELDS } from "./chat-fields.ts";
import { Composer, type Outgoing } from "./composer.tsx";

export function NewChatPage(): ReactNode {
  const options = useRef<HTMLFormElement>(null);
  const [workspace] = useParam("workspace");
  const start = async ({ text, headers }: Outgoing): Promise<void> => {
    const values = new Values(new FormData(options.current ?? undefined));
    const body = {
      text,
      model: values.text("model") || undefined,
      mode: values.text("mode"),
      servers: values.list("servers") ?? undefined,
      workspace: values.text("workspace") || undefined,
      system_prompt: values.text("system_prompt") || undefined,
    };
    const { id } = await api<Chat>("POST", "/api/chats", body, headers);
    navigate(path`/chats/${id}`, { replace: true });
  };
  return (
    <Page className="narrow" title="New chat" parent={{ href: "/chats", label: "Chats" }}>
      <div className="panel">
        <Composer chatId="new" send={start} />
      </div>
      <Panel title="Options">
        <form className="form padded" ref={options}>
          <div className="pair">
            <Field label="Model" hint="provider/model. Blank uses the deployment's.">
              <input name="model" />
            </Field>
            <Field label="Mode" hint={CHAT_FIELDS.mode.hint}>
              <select name="mode">
                <Options of={Mode.options} />
              </select>
            </Field>
          </div>
          <div className="pair">
            <Field label="Servers" hint="Slugs, with commas. Blank uses the default ones.">
              <input name="servers" />
            </Field>
            <Field label="Workspace" hint="Adds its servers and skills.">
              <input name="workspace" defaultValue={workspace} />
            </Field>
          </div>
          <Field label="System prompt">
            <textarea name="system_prompt" rows={3} />
          </Field>
        </form>
      </Panel>
    </Page>
  );
}
