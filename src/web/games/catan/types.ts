// What the host sends of this game. src/catan/online/page writes `board`, `page` and `notes`.
import type { Chapter, Shapes } from "../../net/protocol";
import type { Play } from "../contract";

/** A count for each of the board's `resources`, or for each of its `developments`. */
export type Counts = number[];
export type Axial = [number, number];
export type Side = "give" | "get";

export interface Terms {
  give: Counts;
  get: Counts;
  /** The side that has "any card" on it. */
  any?: Side;
}

export interface Action extends Record<string, unknown> {
  type: string;
  edge?: string;
  corner?: string;
  hex?: Axial;
  victim?: number | null;
  cards?: Counts;
  resource?: string;
  with?: number;
}

export interface Hex {
  at: Axial;
  terrain: string;
  resource: string | null;
  /** 0 for a desert. */
  number: number;
  pips: number;
  name: string;
  text: string;
}

export interface Corner {
  id: string;
  name: string;
  hexes: number[];
  harbor: string;
  /** What each building would gather here. */
  settlement: string;
  city: string;
}

export interface Edge {
  id: string;
  name: string;
  ends: [string, string];
}

export interface Harbor {
  edge: string;
  hex: number;
  trade: string;
  name: string;
  text: string;
}

export interface Purchase {
  verb: string;
  name: string;
  cost: Counts;
  price: string;
  text: string;
}

export type Label =
  | "bank"
  | "left_to_build"
  | "longest_road"
  | "largest_army"
  | "award_points"
  | "play"
  | "put_back"
  | "not_your_move"
  | "take_one_back"
  | "no_more_in_hand"
  | "no_more_in_bank"
  | "no_more_in_game"
  | "enough_picked"
  | "discard_taken"
  | "island"
  | "island_keys"
  | "next_place"
  | "previous_place"
  | "no_place"
  | "blocked"
  | "choose_road"
  | "choose_settlement"
  | "choose_city"
  | "build_road"
  | "build_settlement"
  | "build_city"
  | "buy_development"
  | "move_robber"
  | "leave_robber"
  | "whom_to_rob"
  | "cancel"
  | "back"
  | "roll"
  | "trade"
  | "trade_heading"
  | "you_give"
  | "you_get"
  | "gives"
  | "wants"
  | "add_give"
  | "add_get"
  | "any_card"
  | "any_card_help"
  | "one_open_card"
  | "whom_to_ask"
  | "nobody_asked"
  | "terms_missing"
  | "cards_not_held"
  | "offer"
  | "offers"
  | "no_deal"
  | "your_offer"
  | "your_terms"
  | "name_open_card"
  | "send_counter"
  | "accepts"
  | "counters"
  | "declines"
  | "undecided"
  | "answer_taken"
  | "make_trade"
  | "no_taker_yet"
  | "several_takers"
  | "withdraw";

export interface Board {
  guide: Chapter[];
  hexes: Hex[];
  corners: Corner[];
  edges: Edge[];
  harbors: Harbor[];
  resources: { id: string; name: string }[];
  /** All the cards of each resource that the game has. */
  supply: Counts;
  developments: { id: string; name: string; title: string; text: string }[];
  purchases: Purchase[];
  labels: Record<Label, string>;
}

export interface Tally {
  count: number;
  /** It holds an award, or a 7 would halve it. */
  lit: boolean;
  text: string;
}

export interface Hand {
  cards: Counts;
  developments: Counts;
}

export interface Holdings {
  score: string;
  points: string;
  near_a_win: boolean;
  cards: Tally;
  developments: Tally;
  knights: Tally;
  road: Tally;
  /** The pieces of the first three `purchases`. */
  left: number[];
  role: "roller" | "partner" | null;
  safe: boolean;
  roles: string;
  hand?: Hand;
}

/** A refusal is empty if there is none. */
export interface Control {
  label: string;
  refusal: string;
}

export interface Move extends Control {
  action: Action;
}

export interface CardPlay {
  verb: string;
  refusal: string;
  picks: number;
  unpicked: string;
}

export interface Trading extends Control {
  /** Empty where only the bank trades. */
  rivals: number[];
  rates: { cards: number; harbor: boolean; label: string; text: string }[];
}

export interface Controls {
  main?: Move;
  plays: (CardPlay | null)[];
  /** The refusal of each of the board's `purchases`. */
  purchases?: string[];
  trade?: Trading;
  /** There is a label for each number of cards that are still to be picked. */
  discard?: { count: number; labels: string[] };
  /** By hex, and by seat. */
  robber?: { targets: string[]; victims: { label: string; worth: string }[] };
  answer?: { accept: Move | null; decline: Move; counter: Control; outlook: string };
}

/** All of an offer's terms are from its maker's side. */
export interface Answer {
  seat: number;
  says: "accepts" | "counters" | "declines" | "undecided";
  terms?: Terms;
}

export interface Offer {
  from: number;
  text: string;
  terms: Terms;
  answers: Answer[];
}

export interface Notes {
  text: string;
  good?: boolean;
  payable?: boolean;
  bank?: { refusal: string; trades: Action[] };
}

export interface Catan extends Shapes {
  board: Board;
  page: {
    round: string;
    deck: string;
    seats: Holdings[];
    prompt: { seat: number; status: string; instruction: string; controls?: Controls };
    offer: Offer | null;
    paying: number[];
    last_piece: Action | null;
  };
  state: Shapes["state"] & {
    buildings: Record<string, { owner: number; kind: "settlement" | "city" }>;
    roads: Record<string, number>;
    robber: Axial;
    dice: [number, number] | null;
    bank: Counts;
    deck_size: number;
  };
  event: { type: string; gains?: { seat: number; cards: Counts }[] };
  action: Action;
  notes: Notes;
}

export type Isle = Play<Catan>;

/** Null unless this person is asked. */
export function controlsOf({ update }: Isle): Controls | null {
  return update.asked ? (update.page.prompt.controls ?? null) : null;
}

export function ownHand({ update, seat }: Isle): Hand | undefined {
  return seat === null ? undefined : update.page.seats[seat]?.hand;
}

/** The hint's action, if it has one of these types. */
export function hinted({ hint }: Isle, ...types: string[]): Action | null {
  return hint?.action && types.includes(hint.action.type) ? hint.action : null;
}

/** The first of the reasons that a button may have to be off. */
export function firstReason(...reasons: (string | false | null | undefined)[]): string | null {
  return reasons.find((reason): reason is string => Boolean(reason)) ?? null;
}
