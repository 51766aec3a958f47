import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loaded } from "./feedback.tsx";
import { Pager } from "./filters.tsx";

interface ListProps<Data> {
  from: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** One page of a list, with the way to the next. */
export function List<Data extends { next_cursor: string | null }>({
  from,
  children,
}: ListProps<Data>): ReactNode {
  return (
    <Loaded from={from}>
      {(data) => (
        <>
          <div className="panel">{children(data)}</div>
          <Pager next={data.next_cursor} />
        </>
      )}
    </Loaded>
  );
}
