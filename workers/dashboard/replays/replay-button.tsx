import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { MAX_KEPT_VERSIONS, type VersionPage } from "../../../schema/assistants.ts";
import type { Replay } from "../../../schema/replays.ts";
import type { Run } from "../../../schema/runs.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { ActionForm } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Check, Field, type Values } from "../ui/form.tsx";
import { Loaded } from "../ui/notices.tsx";

function VersionField({ slug, run }: { slug: string; run: Run }): ReactNode {
  const page = useResource<VersionPage>(path`/api/assistants/${slug}/versions`, {
    query: { limit: MAX_KEPT_VERSIONS },
    refreshMs: false,
  });
  const labelOf = (version: number, index: number): string =>
    [
      `Version ${version}`,
      index === 0 && "current",
      version === run.assistant_version && "as in this run",
    ]
      .filter(Boolean)
      .join(", ");
  return (
    <Loaded from={page}>
      {({ versions }) => (
        <Field label="Version">
          <select name="assistant_version" key={versions[0]?.version}>
            {versions.map(({ version }, index) => (
              <option key={version} value={version}>
                {labelOf(version, index)}
              </option>
            ))}
          </select>
        </Field>
      )}
    </Loaded>
  );
}

async function start({ id }: Run, values: Values): Promise<void> {
  const { run_id } = await api<Replay>("POST", path`/api/runs/${id}/replay`, {
    assistant_version: Number(values.text("assistant_version")) || undefined,
    model: values.text("model") || undefined,
    system_prompt: values.text("system_prompt") || undefined,
    live_reads: values.isChecked("live_reads"),
  });
  navigate(path`/runs/${run_id}`);
}

export function ReplayButton({ run }: { run: Run }): ReactNode {
  const isAdmin = useIsAdmin();
  if (run.kind !== "chat_turn" || run.status === "in_progress") return null;
  return (
    <DialogButton label="Replay" title="Replay this run">
      {(close) => (
        <ActionForm submit="Replay" act={(values) => start(run, values)} close={close}>
          <p>
            The model answers again, and its tools give the recorded results. Nothing is sent or
            changed, but the tokens count.
          </p>
          {isAdmin && run.assistant && <VersionField slug={run.assistant} run={run} />}
          {(isAdmin || !run.assistant) && (
            <>
              <Field label="Model" hint="Leave it blank for the one that the chat would use.">
                <input name="model" placeholder="provider/model" />
              </Field>
              <Field
                label="System prompt"
                hint="It takes the place of the chat's or the version's."
              >
                <textarea name="system_prompt" rows={5} />
              </Field>
            </>
          )}
          <Check
            name="live_reads"
            label="Make the read-only calls that were not recorded, with my rights"
            checked={false}
          />
        </ActionForm>
      )}
    </DialogButton>
  );
}
