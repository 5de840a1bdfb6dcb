import { createContext, useContext } from "react";

import type { Control, QuayPlay, Terms } from "./shapes";

export type Opened =
  | { sheet: "square"; square: number }
  | { sheet: "holdings"; seat: number | null }
  | { sheet: "manager" }
  | { sheet: "moves" }
  | { sheet: "trade"; terms?: Terms }
  | { sheet: "confirm"; control: Control };

export interface Table extends QuayPlay {
  /** Opens a sheet, or with null closes it. */
  open: (opened: Opened | null) => void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This part belongs inside the game's view.");
  return table;
}
