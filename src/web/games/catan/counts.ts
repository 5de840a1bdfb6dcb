import type { Action, Board, Counts, Side, Terms } from "./types";

export function noCards(board: Board): Counts {
  return board.resources.map(() => 0);
}

export function total(counts: Counts): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

export function added(counts: Counts, kind: number, more: number): Counts {
  return counts.map((count, at) => (at === kind ? count + more : count));
}

export function cardsOf(board: Board, resource: unknown, count: number): Counts {
  return board.resources.map(({ id }) => (id === resource ? count : 0));
}

export function opposite(side: Side): Side {
  return side === "give" ? "get" : "give";
}

export function reversed({ give, get, any }: Terms): Terms {
  return { give: get, get: give, any: any && opposite(any) };
}

/** Puts cards on one side, and takes their kind off the other. */
export function putIn(terms: Terms, side: Side, kind: number, count: number): Terms {
  const other = opposite(side);
  return {
    ...terms,
    [side]: added(terms[side], kind, count),
    [other]: terms[other].map((held, at) => (at === kind ? 0 : held)),
  };
}

/** The terms of an offer, a counter or a trade with the bank. */
export function termsOf(board: Board, action: Action): Terms {
  if (action.type === "bank_trade")
    return { give: cardsOf(board, action.give, action.count as number), get: cardsOf(board, action.get, 1) };
  return { give: action.give as Counts, get: action.get as Counts, any: action.any as Side | undefined };
}
