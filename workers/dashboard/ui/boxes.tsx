// A list that is chosen by ticking boxes: among a field's options, or among what the API has.

import { type ReactNode, useState } from "react";
import { MAX_PAGE_SIZE } from "../../../schema/limits.ts";
import { useResource } from "../api/queries.ts";
import { type ControlProps, entriesOf, type Listed, NONE } from "./fields.ts";
import { Problem } from "./notices.tsx";

const ROUTES: Record<Listed, string> = {
  servers: "/api/servers",
  assistants: "/api/assistants",
  collections: "/api/knowledge",
  skills: "/api/skills",
};

interface TicksProps extends ControlProps {
  values: string[];
  children?: ReactNode;
}

function Ticks({ field, text, onChange, values, children }: TicksProps): ReactNode {
  const chosen = entriesOf(text);
  const [atFirst] = useState(chosen);
  // One that was chosen and no longer exists stays listed, so that it can be unticked.
  const shown = [...new Set([...values, ...atFirst, ...chosen])];
  // A box that is unticked and ticked again returns to its place, so that is no change.
  const ordered = [...new Set([...atFirst, ...shown])];
  const box = (label: string, checked: boolean, next: string): ReactNode => (
    <label key={label} className="check">
      <input type="checkbox" checked={checked} onChange={() => onChange(next)} /> {label}
    </label>
  );
  const toggled = (value: string): string =>
    field.show(ordered.filter((each) => chosen.includes(each) !== (each === value)));
  return (
    <div className="boxes">
      {field.placeholder && box(field.placeholder, !text, text ? "" : NONE)}
      {shown.map((value) =>
        box(field.options?.[value] ?? value, chosen.includes(value), toggled(value)),
      )}
      {children}
    </div>
  );
}

function ListedTicks({ listed, ...props }: ControlProps & { listed: Listed }): ReactNode {
  const { data, error, isPending } = useResource<Record<Listed, { slug?: string; name: string }[]>>(
    ROUTES[listed],
    { query: { limit: MAX_PAGE_SIZE }, refreshMs: false },
  );
  const values = data?.[listed].map(({ slug, name }) => slug ?? name) ?? [];
  return (
    <Ticks {...props} values={values}>
      {isPending && <span className="muted">Loading…</span>}
      {data && values.length === 0 && (
        <span className="muted">No {listed} have been added yet.</span>
      )}
      <Problem error={error} />
    </Ticks>
  );
}

export function Boxes(props: ControlProps): ReactNode {
  const { listed, options = {} } = props.field;
  if (listed) return <ListedTicks {...props} listed={listed} />;
  return <Ticks {...props} values={Object.keys(options)} />;
}
