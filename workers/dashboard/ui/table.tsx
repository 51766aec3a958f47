import type { ReactNode } from "react";

export interface Column<Row> {
  head: string;
  cell: (row: Row) => ReactNode;
  /** `main` takes the spare width, and `number` aligns right. */
  kind?: "main" | "number";
}

interface TableProps<Row> {
  rows: readonly Row[];
  columns: Column<Row>[];
  keyOf?: (row: Row) => string;
  empty?: ReactNode;
}

/** On a phone each row becomes a card, whose cells carry their column's head. */
export function Table<Row>({ rows, columns, keyOf, empty }: TableProps<Row>): ReactNode {
  if (rows.length === 0) return empty;
  return (
    <table className="table">
      <thead>
        <tr>
          {columns.map(({ head, kind }) => (
            <th key={head} className={kind}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf?.(row) ?? index}>
            {columns.map(({ head, kind, cell }) => (
              <td key={head} className={kind} data-head={head}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A cell for a name that someone chose. One long one must not squeeze the main column of every row. */
export function Clipped({ text }: { text: string }): ReactNode {
  return (
    <span className="clip" title={text}>
      {text}
    </span>
  );
}
