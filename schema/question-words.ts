// How a server's form and its progress read to a person, in the dashboard and in a terminal alike.

import type { CallProgress, FormField } from "./questions.ts";

export interface Choice {
  value: string;
  label: string;
}

/** Undefined for a field that takes any value. */
export function choicesOf(field: FormField): Choice[] | undefined {
  const source = field.type === "array" ? field.items : field.type === "string" ? field : undefined;
  return (
    (source?.oneOf ?? source?.anyOf)?.map(({ const: value, title }) => ({
      value,
      label: title || value,
    })) ?? source?.enum?.map((value, at) => ({ value, label: source.enumNames?.[at] || value }))
  );
}

/** The limits of a field, such as "1 to 3 choices". Empty where it has none. */
export function limitsOf(field: FormField): string {
  const range = (min: number | undefined, max: number | undefined, unit = ""): string => {
    if (min === undefined) return max === undefined ? "" : `at most ${max}${unit}`;
    return max === undefined ? `at least ${min}${unit}` : `${min} to ${max}${unit}`;
  };
  // Schema libraries write out the bounds of any integer.
  const real = (bound?: number): number | undefined =>
    Math.abs(bound ?? 0) < Number.MAX_SAFE_INTEGER ? bound : undefined;
  if (field.type === "boolean") return "";
  if (field.type === "string") return range(field.minLength, field.maxLength, " characters");
  if (field.type === "array") return range(field.minItems, field.maxItems, " of them");
  return range(real(field.minimum), real(field.maximum));
}

export const ROUNDED = "is too large to be sent exactly";

/** Whether a number that was typed may have lost digits, and so name another order or account. */
export function isRounded(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** Such as "40% Packing". Without a total, the count stands in for the share. */
export function describeProgress({ progress, total, message }: CallProgress): string {
  const share =
    total && progress !== undefined
      ? `${Math.max(0, Math.min(100, Math.floor((100 * progress) / total)))}%`
      : progress?.toLocaleString("en");
  return [share, message].filter(Boolean).join(" ");
}
