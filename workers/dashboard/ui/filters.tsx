import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { withQuery } from "../api/client.ts";
import { words } from "../format.ts";

const TYPING_PAUSE_MS = 250;

// A list's filters and page live in its URL, under the names that the API gives them.

/** Those of the URL's parameters that have one of these names, and its `cursor`. */
export function useFilters(...names: string[]): Record<string, string> {
  const [params] = useSearchParams();
  return Object.fromEntries(
    [...params].filter(([name]) => name === "cursor" || names.includes(name)),
  );
}

export function useParam(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string): void => {
    const next = new URLSearchParams(location.search);
    next.delete("cursor");
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  };
  return [params.get(name) ?? "", set];
}

interface FilterProps {
  name: string;
  label: string;
}

/** `options` are values, or labels by value. `any` names the choice of none. */
export function SelectFilter({
  name,
  label,
  options,
  any = "any",
}: FilterProps & { options: readonly string[] | Record<string, string>; any?: string }): ReactNode {
  const [value, set] = useParam(name);
  const labels: Record<string, string> = Array.isArray(options)
    ? Object.fromEntries(options.map((option: string) => [option, words(option)]))
    : (options as Record<string, string>);
  return (
    <select aria-label={label} value={value} onChange={(event) => set(event.target.value)}>
      <option value="">{`${label}: ${any}`}</option>
      {Object.entries({ ...(value && { [value]: value }), ...labels }).map(([option, text]) => (
        <option key={option} value={option}>{`${label}: ${text}`}</option>
      ))}
    </select>
  );
}

export function TextFilter({ name, label }: FilterProps): ReactNode {
  const [value, set] = useParam(name);
  const [typed, setTyped] = useState<string | null>(null);
  const apply = useEffectEvent((text: string) => set(text.trim()));
  useEffect(() => {
    if (typed === null) return undefined;
    const timer = setTimeout(() => apply(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  // A link or the back button may change the value too.
  useEffect(() => setTyped((text) => (text?.trim() === value ? text : null)), [value]);
  return (
    <input
      type="search"
      name={name}
      aria-label={label}
      placeholder={label}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
}

/** One page is on screen at a time, however long the list is. */
export function Pager({ next }: { next: string | null }): ReactNode {
  const [address] = useLocation();
  const [params] = useSearchParams();
  const at = (cursor?: string): string =>
    withQuery(address, { ...Object.fromEntries(params), cursor });
  if (next === null && !params.has("cursor")) return null;
  return (
    <nav className="pager" aria-label="Pages" onClick={() => scrollTo(0, 0)}>
      {params.has("cursor") && (
        <Link className="button" href={at()}>
          First page
        </Link>
      )}
      {next !== null && (
        <Link className="button" href={at(next)}>
          Next page
        </Link>
      )}
    </nav>
  );
}
