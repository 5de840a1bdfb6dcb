import type { LogItem, LogLine } from "./protocol";

/** The id lasts when older entries are dropped. */
export type LogEntry = LogItem & { id: number };

const entriesKept = 2_000;
let lastId = 0;

export function isLine(item: LogItem): item is LogLine {
  return "weight" in item;
}

export function extendedLog(log: LogEntry[], items: LogItem[]): LogEntry[] {
  if (items.length === 0) return log;
  const longer = log.slice(-entriesKept);
  for (const item of items) {
    const last = longer.at(-1);
    if (isLine(item) && item.amends && last && isLine(last)) longer.pop();
    longer.push({ ...item, id: ++lastId });
  }
  return longer;
}
