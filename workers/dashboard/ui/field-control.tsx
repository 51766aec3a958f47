// Draws one field of a `SettingsForm`.
import { type ChangeEvent, type ReactNode, useId } from "react";
import { MAX_PAGE_SIZE } from "../../../schema/limits.ts";
import type { ServerPage } from "../../../schema/servers.ts";
import { useResource } from "../api/queries.ts";
import { Problem } from "./feedback.tsx";
import { entriesOf, type FieldSpec, NONE } from "./fields.ts";

interface ControlProps {
  field: FieldSpec;
  text: string;
  onChange: (text: string) => void;
}

function ServerBoxes({ field, text, onChange }: ControlProps): ReactNode {
  const query = { limit: MAX_PAGE_SIZE };
  const { data, error } = useResource<ServerPage>("/api/servers", { query, refreshMs: false });
  const chosen = entriesOf(text);
  // A server that has been removed stays listed while it is chosen, so that it can be unticked.
  const slugs = [...new Set([...(data?.servers.map(({ slug }) => slug) ?? []), ...chosen])];
  const box = (label: string, checked: boolean, next: string): ReactNode => (
    <label key={label} className="check">
      <input type="checkbox" checked={checked} onChange={() => onChange(next)} /> {label}
    </label>
  );
  const toggled = (slug: string): string =>
    field.show(chosen.includes(slug) ? chosen.filter((each) => each !== slug) : [...chosen, slug]);
  return (
    <div className="boxes">
      {field.placeholder && box(field.placeholder, !text, text ? "" : NONE)}
      {slugs.map((slug) => box(slug, chosen.includes(slug), toggled(slug)))}
      {data && slugs.length === 0 && <span className="muted">No servers have been added yet.</span>}
      <Problem error={error} />
    </div>
  );
}

interface FieldControlProps extends ControlProps {
  error?: string;
  warning?: string | false;
}

export function FieldControl({ error, warning, ...props }: FieldControlProps): ReactNode {
  const { field, text, onChange } = props;
  const { control, label, hint } = field;
  const id = useId();
  const aria = { "aria-describedby": `${id}-notes`, "aria-invalid": Boolean(error) };
  const shared = {
    ...aria,
    id,
    value: text,
    placeholder: field.placeholder,
    "aria-required": field.required,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value),
  };
  const notes = (
    <div id={`${id}-notes`} className="notes">
      {error && (
        <small className="error" role="alert">
          {error}
        </small>
      )}
      {warning && <small className="warning">{warning}</small>}
      {hint && <small>{hint}</small>}
    </div>
  );
  const className = field.wide ? "field wide" : "field";

  if (control === "servers") {
    return (
      <fieldset className={className} tabIndex={-1} {...aria}>
        <legend>{label}</legend>
        <ServerBoxes {...props} />
        {notes}
      </fieldset>
    );
  }
  if (control === "check") {
    return (
      <div className="field wide">
        <label className="check">
          <input
            type="checkbox"
            checked={Boolean(text)}
            onChange={({ target }) => onChange(field.show(target.checked))}
            {...aria}
          />{" "}
          {label}
        </label>
        {notes}
      </div>
    );
  }
  const typed = { ...shared, autoCapitalize: "off", spellCheck: false };
  const controls = {
    text: <input {...typed} autoComplete="off" />,
    number: <input {...typed} inputMode="numeric" />,
    date: <input {...shared} type="date" />,
    password: <input {...shared} type="password" autoComplete="new-password" />,
    area: <textarea {...shared} rows={4} />,
    code: <textarea {...typed} rows={2} className="mono" />,
    select: (
      <select {...shared}>
        {Object.entries(field.options ?? {}).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    ),
  };
  return (
    <div className={className}>
      <label htmlFor={id}>{label}</label>
      {controls[control]}
      {notes}
    </div>
  );
}
