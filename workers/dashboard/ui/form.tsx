import { cloneElement, type ReactElement, type ReactNode, useId } from "react";
import { isJsonObject, type JsonObject } from "../../../schema/common.ts";
import { words } from "../format.ts";
import { Problem } from "./notices.tsx";

/** What a form held when it was submitted. */
export class Values {
  constructor(private readonly data: FormData) {}

  text(name: string): string {
    const value = this.data.get(name);
    return typeof value === "string" ? value.trim() : "";
  }

  isChecked(name: string): boolean {
    return this.data.has(name);
  }

  /** The entries between commas, or null if there are none. */
  list(name: string): string[] | null {
    const entries = this.text(name)
      .split(",")
      .map((entry) => entry.trim())
      .filter(Boolean);
    return entries.length > 0 ? entries : null;
  }

  /** Null if the field is blank. It throws if the field holds anything but a JSON object. */
  object(name: string): JsonObject | null {
    if (!this.text(name)) return null;
    try {
      const value: unknown = JSON.parse(this.text(name));
      if (isJsonObject(value)) return value;
    } catch (error) {
      throw new Error(`${name} is not JSON: ${(error as Error).message}`);
    }
    throw new Error(`${name} must be a JSON object.`);
  }
}

interface FormProps {
  state: { isPending: boolean; error: Error | null };
  submit: string;
  onSubmit: (values: Values) => void;
  onCancel?: () => void;
  /** Stands beside the buttons. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** A refusal is shown in the form, which keeps what was typed. */
export function Form({ state, submit, onSubmit, onCancel, aside, children }: FormProps): ReactNode {
  return (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!state.isPending) onSubmit(new Values(new FormData(event.currentTarget)));
      }}
    >
      {children}
      <div className="stack form-foot">
        <Problem error={state.error} />
        <div className="row">
          <button type="submit" className="primary" aria-disabled={state.isPending}>
            {submit}
          </button>
          {onCancel && (
            <button type="button" onClick={onCancel}>
              Cancel
            </button>
          )}
          {aside}
        </div>
      </div>
    </form>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  children: ReactElement<{ id?: string; "aria-describedby"?: string }>;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Options({ of }: { of: readonly string[] }): ReactNode {
  return of.map((value) => (
    <option key={value} value={value}>
      {words(value)}
    </option>
  ));
}

export function Check({
  name,
  label,
  checked,
}: {
  name: string;
  label: string;
  checked: boolean;
}): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" name={name} defaultChecked={checked} /> {label}
    </label>
  );
}
