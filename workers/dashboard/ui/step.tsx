import type { ReactNode } from "react";
import { Tag } from "./marks.tsx";

/** One item of a numbered set-up guide. */
export function Step({
  title,
  done,
  children,
}: {
  title: string;
  done: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <li className={done ? "done" : undefined}>
      <h3>
        {title} {done && <Tag>done</Tag>}
      </h3>
      <p>{children}</p>
    </li>
  );
}
