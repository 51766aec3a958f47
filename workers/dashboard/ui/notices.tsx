// What a page shows besides its content: a warning, an error, that it is empty or still loading.

import type { UseQueryResult } from "@tanstack/react-query";
import { Component, type ReactNode } from "react";
import { isGone } from "../api/client.ts";

export function Notice({
  tone,
  children,
}: {
  tone: "bad" | "warn";
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export function Problem({ error }: { error: { message: string } | null }): ReactNode {
  return error && <Notice tone="bad">{error.message}</Notice>;
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

interface LoadedProps<Data> {
  from: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/**
 * Shows a resource once it is there. If a later read fails, the last copy stays under the error,
 * unless the resource is gone.
 */
export function Loaded<Data>({ from, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      <Problem error={from.error} />
      {from.isPending && (
        <p className="loading" role="status">
          Loading…
        </p>
      )}
      {from.data !== undefined && !isGone(from.error) && children(from.data)}
    </>
  );
}

/** Keeps a fault in one part of a page from blanking the rest. */
export class Boundary extends Component<{ children: ReactNode; fallback?: ReactNode }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      this.props.fallback ?? <Notice tone="bad">This could not be shown: {error.message}</Notice>
    );
  }
}
