import type { ComponentProps, ReactNode } from "react";
import type { AssistantPage } from "../../../schema/assistants.ts";
import { useResource } from "../api/queries.ts";
import { Problem } from "./notices.tsx";

type AssistantSelectProps = ComponentProps<"select"> & {
  value: string;
  /** The words for choosing none. */
  blank?: string;
};

/** A choice among the assistants that the person may use. One page of the list holds them all. */
export function AssistantSelect({ blank = "None", ...select }: AssistantSelectProps): ReactNode {
  const { data, error } = useResource<AssistantPage>("/api/assistants", { refreshMs: false });
  const { value } = select;
  const assistants = data?.assistants ?? [];
  return (
    <>
      <select {...select}>
        {!select.required && <option value="">{blank}</option>}
        {value && !assistants.some(({ slug }) => slug === value) && (
          <option value={value}>{data ? `${value} (not available)` : value}</option>
        )}
        {assistants.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name ? `${name} (${slug})` : slug}
          </option>
        ))}
      </select>
      <Problem error={error} />
    </>
  );
}
