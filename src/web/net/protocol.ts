// What a host sends, as docs/network-protocol.md describes it.

export const protocolVersion = 1;

export type SeatColor = "orange" | "sky" | "green" | "pink" | "yellow" | "red";
export type OptionValue = number | boolean | string;
export type Options = Record<string, OptionValue>;

export interface SeatSetup {
  name: string;
  /** "human", or a bot's level. */
  level: string;
  color: SeatColor;
  token: string;
  switches?: Record<string, boolean>;
}

export interface Person {
  id: number;
  name: string;
  seats: number[];
  host: boolean;
  connected: boolean;
  ready: boolean;
}

export interface Settings {
  turn_seconds: number;
  grace_seconds: number;
  speed: number;
  hints: boolean;
  random_start: boolean;
  paused: boolean;
  locked: boolean;
}

export interface Room {
  table: string;
  game: string;
  title: string;
  lobby: boolean;
  phase: "lobby" | "playing" | "over";
  games: number;
  setup: { preset: string; options: Options; theme?: string; seats: SeatSetup[] };
  people: Person[];
  you: number;
  stand_ins: number[];
  waiting: boolean;
  settings: Settings;
  standings?: { seat: number; result: string; detail: string }[];
}

export interface Chapter {
  title: string;
  passages: { heading: string; text: string }[];
}

/** The shapes that differ by game. A game's own extends this, and the frame reads only what is named here. */
export interface Shapes {
  board: { guide?: Chapter[] };
  page: unknown;
  state: {
    turn: number;
    round: number;
    seconds_left?: number;
    partner?: number | null;
    partners_part?: boolean;
  };
  event: { type: string };
  action: { type: string };
  asked: { seat: number; prompt: string };
  notes: unknown;
  question: unknown;
  answer: unknown;
}

export interface LogLine {
  seat: number | null;
  text: string;
  weight: "routine" | "notable" | "heading";
  topic: string;
  brief?: string;
  reason?: string;
  dice?: [number, number];
  amends?: boolean;
}

export type LogItem = LogLine | { round: number; text: string } | { turn: number };

export interface Update<G extends Shapes = Shapes> {
  revision: number;
  state: G["state"];
  events: G["event"][];
  actions: G["action"][];
  asked: G["asked"] | null;
  page: G["page"];
  log: LogItem[];
  seconds: number;
  undone?: number;
  restart?: boolean;
}

export interface Waiting<G extends Shapes = Shapes> {
  revision: number;
  seats: { seat: number; seconds: number | null }[];
  early: { seat: number; action: G["action"] }[];
  answered: number[];
  undo: number | null;
  orders: { seat: number; limit: number }[];
  seconds_left: number | null;
  /** When it came, by `performance.now()`. The page adds this, to count the seconds down. */
  at: number;
}

export interface Hint<G extends Shapes = Shapes> {
  revision: number;
  seat: number;
  /** The best move's, until the player chooses another of them. */
  action: G["action"] | null;
  moves?: { action: G["action"]; chance?: number; text?: string; reason?: string }[];
}

/** How far the coach has come with a seat. */
export interface Coaching {
  seat: number;
  progress: number;
  done: boolean;
  /** Null until there is something to show, and if the host could not make it. */
  report: unknown;
}

export interface Judgement<G extends Shapes = Shapes> {
  refusal: string | null;
  notes: G["notes"];
}

export interface ChatLine {
  person: number | null;
  name: string;
  seat: number | null;
  text: string;
  past: boolean;
}

export type News =
  | ({ type: "room" } & Room)
  | { type: "game"; revision: number; board: Shapes["board"] }
  | ({ type: "update" } & Update)
  | ({ type: "waiting" } & Omit<Waiting, "at">)
  | ({ type: "chat" } & ChatLine)
  | ({ type: "hint" } & Hint)
  | { type: "answer"; revision: number; answer: unknown }
  | { type: "review"; review: unknown }
  | ({ type: "coach" } & Coaching)
  | { type: "trouble"; text: string | null }
  | { type: "replaced" }
  | { type: "removed" };

export interface Choice {
  id: string;
  label: string;
  help: string;
}

export interface OptionSpec {
  name: string;
  kind: "map" | "toggle" | "number";
  label: string;
  help: string;
  group: string;
  lowest: number;
  highest: number;
  step: number;
  unit: "none" | "dollars" | "minutes";
  /** What 0 is called, or empty. */
  zero: string;
}

export interface GameInfo {
  id: string;
  title: string;
  blurb: string;
  presets: (Choice & { options: Options })[];
  options: OptionSpec[];
  maps: { id: string; title: string; blurb: string; fewest_seats: number; most_seats: number }[];
  themes: { id: string; title: string }[];
}

export interface Catalogue {
  can_create: boolean;
  levels: Choice[];
  games: GameInfo[];
}
