// A finished game's review, as src/online/page/review_json.cpp writes it.
import { dollars } from "../parts";

export interface Account {
  actual: number;
  expected: number;
}

export interface Findings {
  wording: { money: boolean; worth: string; gained: string; lost: string; luck: string; heat: string };
  playouts: number;
  points: { step: number; round: number; chances: number[]; worth: number[] }[];
  turning_points: {
    step: number;
    seat: number;
    text: string;
    point: number;
    round: number;
    before: number;
    after: number;
  }[];
  luck: { verdict: string; net: number; gained: Account; lost: Account }[];
  dice: { throws: number; sums: (Account & { sum: number })[]; headline: string; explanation: string };
  places: { name: string; earned: number[] }[];
}

/** In money or in cards, as the game counts. */
export function amountIn({ wording }: Findings, amount: number): string {
  return wording.money
    ? dollars(Math.round(amount))
    : amount.toLocaleString("en-US", { maximumFractionDigits: 1 }).replace("-", "−");
}
