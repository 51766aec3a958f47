import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { DialogButton } from "./dialog.tsx";
import { Pager } from "./filters.tsx";
import { Loaded } from "./notices.tsx";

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

interface ListHeadProps {
  /** What the list's entries are for. */
  about: string;
  add: string;
  children: (close: () => void) => ReactNode;
}

/** Stands above a list, with the button that opens the form for a new entry. */
export function ListHead({ about, add, children }: ListHeadProps): ReactNode {
  return (
    <div className="row">
      <p className="muted grow">{about}</p>
      <DialogButton label={add} className="primary">
        {children}
      </DialogButton>
    </div>
  );
}
