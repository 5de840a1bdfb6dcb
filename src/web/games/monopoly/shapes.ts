// What src/monopoly/online/page sends, and the parts of docs/protocol.md that this view reads.
import type { Chapter, Shapes } from "../../net/protocol";
import type { Play } from "../contract";

export interface Bundle {
  cash: number;
  deeds: number[];
  jail_cards: number;
}

export interface Terms {
  to: number;
  give: Bundle;
  get: Bundle;
}

export interface Action extends Partial<Terms> {
  type: string;
  square?: number;
  amount?: number;
  steps?: number;
}

export interface Control {
  label: string;
  action: Action;
  refusal?: string;
  tip?: string;
  /** What to ask before the action is sent. */
  confirm?: { title: string; text: string };
}

export interface Destination extends Control {
  square: number;
  prospect: string;
  kind: "plain" | "gain" | "loss";
  wages?: string;
}

export interface Square {
  name: string;
  kind: string;
  /** A picture's name, or empty. */
  art: string;
  caption: string;
  about: string;
  deed?: { group: number; rents: { label: string; sum: string }[]; print: string[] };
}

export interface Group {
  name: string;
  color: string;
  /** The points of a polygon, within about 1 of the origin. */
  symbol: string;
  deeds: number[];
}

type Word =
  | "bank"
  | "mortgaged"
  | "jail_card"
  | "no_deeds"
  | "whole_group"
  | "speed_die"
  | "bus"
  | "bonus"
  | "roll"
  | "properties"
  | "trade"
  | "wait"
  | "choose"
  | "raise"
  | "your_bid"
  | "bid"
  | "order"
  | "ordered"
  | "cash"
  | "trade_with"
  | "trade_for"
  | "nothing"
  | "terms"
  | "terms_tip"
  | "thinking"
  | "locked";

export interface Board {
  title: string;
  centre: string;
  colors: { paper: string; ink: string; field: string; accent: string };
  /** A theme's own PNG files, in Base64, by name. */
  pictures: Record<string, string>;
  words: Record<Word, string>;
  squares: Square[];
  groups: Group[];
  decks: Record<string, { name: string; color: string }>;
  guide: Chapter[];
}

export interface Side {
  heading: string;
  value?: string;
  notes: { kind: "completion" | "break_up" | "fee"; text: string }[];
}

export interface Drafting {
  type: "offer" | "counter";
  label: string;
  title: string;
  send: string;
  reset: string;
  refusal?: string;
  /** Why the terms that a draft starts from cannot be sent. */
  unchanged?: string;
  partners: number[];
  locked: number[];
}

export interface Bids {
  least: number;
  usual: number;
  step: number;
  quick: Control[];
}

export interface Panels {
  prompt: {
    kind: "watch" | "roll" | "end_turn" | "buy" | "bid" | "debt" | "trade" | "lift" | "move";
    seat: number;
    title: string;
    text: string;
    main?: Control;
    others: Control[];
    glow?: number[];
    /** The cash that the seat needs, and lacks. */
    raise?: number;
    bids?: Bids;
    moves?: Destination[];
  };
  seats: { place: string; worth?: string; deeds?: string; percent?: number }[];
  /** Owned deeds, and the pot's square. `row` is the rent in force, or -1. */
  squares: Record<number, { about: string; tag: string; row?: number }>;
  round: string;
  finish: string;
  stock: string;
  leader: string;
  card?: { deck: string; text: string; picture: string; emblem: string };
  banner?: { seat: number | null; headline: string; text: string };
  remark?: { seat: number; text: string };
  offer?: Terms & { from: number; sides: Side[] };
  auction?: {
    square: number;
    high: string;
    leader?: string;
    bidders: { seat: number; place: "leads" | "in" | "out"; text: string }[];
  };
  /** By square, and by group. */
  manager?: { goal: string; deeds: Record<number, Control[]>; groups: Record<number, Control> };
  drafting?: Drafting;
}

export interface Player {
  cash: number;
  square: number;
  in_jail: boolean;
  jail_cards: number;
  bankrupt: boolean;
}

export interface Holding {
  owner: number | null;
  houses: number;
  hotel: boolean;
  mortgaged: boolean;
}

export interface State {
  turn: number;
  round: number;
  seconds_left?: number;
  time_called: boolean;
  dice: [number, number] | null;
  speed: number | "bus" | "bonus" | null;
  players: Player[];
  deeds: Record<number, Holding>;
}

export interface Answer {
  text: string;
  plan?: Action[];
  terms?: Terms;
}

export interface Quay extends Shapes {
  board: Board;
  page: Panels;
  state: State;
  event: { type: string; seat?: number; from?: number; steps?: number };
  action: Action;
  notes: Side[];
  question: { raise: number } | { terms: Action };
  answer: Answer;
}

export type QuayPlay = Play<Quay>;
