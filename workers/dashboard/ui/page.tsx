import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";

interface PageProps {
  title: string;
  parent?: { href: string; label: string };
  /** Stands beside the title. */
  marks?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Page({
  title,
  parent,
  marks,
  actions,
  className = "",
  children,
}: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Dunlin`;
  }, [title]);
  return (
    <div className={`page ${className}`}>
      <div className="page-head">
        <div className="page-title">
          {parent && (
            <Link className="parent" href={parent.href}>
              {parent.label}
            </Link>
          )}
          <h1 className="clip" title={title}>
            {title}
          </h1>
          {marks}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="panel" aria-label={title}>
      <div className="panel-head">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Labelled values. Those that are null or undefined are left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactNode {
  const given = Object.entries(of).filter(([, value]) => value !== null && value !== undefined);
  return (
    <dl className="facts">
      {given.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TabsProps {
  label: string;
  /** The address of each tab, by its name. */
  links: Record<string, string>;
  current: string;
}

export function Tabs({ label, links, current }: TabsProps): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {Object.entries(links).map(([name, href]) => (
        <Link key={name} href={href} aria-current={name === current ? "page" : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}

/** Its content is built only while it is open, so a long list of folds stays cheap. */
export function Fold({
  summary,
  children,
}: {
  summary: ReactNode;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div className="fold-body">{children}</div>}
    </details>
  );
}
