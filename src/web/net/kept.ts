// What this browser remembers. Where it may not store anything, that lasts until the page is closed.

export interface KeptTable {
  code: string;
  token: string;
  title: string;
  players: string[];
  phase: string;
  /** When it was last seen, by `Date.now()`. */
  seen: number;
  /** The tab that joined last. */
  tab: string;
}

// One site may have several hosts, each under a path of its own.
const prefix = `parlor:${new URL(".", location.href).pathname}:`;
const unstored = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

export function keep(key: string, value: string | null) {
  unstored.delete(key);
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, value);
  } catch {
    if (value !== null) unstored.set(key, value);
  }
}

function keptKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export function keptTable(code: string): KeptTable | null {
  try {
    const table = JSON.parse(recall(`table:${code}`) ?? "{}") as Partial<KeptTable>;
    if (typeof table.token !== "string") return null;
    return { title: "", players: [], phase: "", seen: 0, tab: "", ...table, code, token: table.token };
  } catch {
    return null;
  }
}

export function keepTable(table: KeptTable) {
  keep(`table:${table.code}`, JSON.stringify(table));
}

export function forgetTable(code: string) {
  keep(`table:${code}`, null);
}

/** The latest first. */
export function keptTables(): KeptTable[] {
  return [...new Set([...keptKeys(), ...unstored.keys()])]
    .flatMap((key) => (key.startsWith("table:") ? (keptTable(key.slice("table:".length)) ?? []) : []))
    .sort((a, b) => b.seen - a.seen);
}
