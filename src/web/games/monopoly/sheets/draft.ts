// The terms that a player is putting together.
import { holdingOf } from "../lookup";
import type { Action, Bundle, Drafting, Panels, State, Terms } from "../shapes";

export const nothing: Bundle = { cash: 0, deeds: [], jail_cards: 0 };

/** An empty offer, or for a counter the offer on the table, seen from the other side. */
export function startingTerms({ offer }: Panels, to: number): Terms {
  return offer ? { to: offer.from, give: offer.get, get: offer.give } : { to, give: nothing, get: nothing };
}

/** What is left of earlier terms, now that the game has moved on. */
export function stillHeld(terms: Terms, seat: number, state: State, { locked }: Drafting): Terms {
  const of = ({ cash, deeds, jail_cards }: Bundle, owner: number) => ({
    cash: Math.min(cash, state.players[owner]?.cash ?? 0),
    deeds: deeds.filter((deed) => holdingOf(state, deed).owner === owner && !locked.includes(deed)),
    jail_cards: Math.min(jail_cards, state.players[owner]?.jail_cards ?? 0),
  });
  return { to: terms.to, give: of(terms.give, seat), get: of(terms.get, terms.to) };
}

export function withDeed(bundle: Bundle, deed: number): Bundle {
  const { deeds } = bundle;
  return {
    ...bundle,
    deeds: deeds.includes(deed)
      ? deeds.filter((each) => each !== deed)
      : [...deeds, deed].sort((a, b) => a - b),
  };
}

export function areSame(one: Terms, other: Terms): boolean {
  const spelt = ({ to, give, get }: Terms) =>
    JSON.stringify([to, [give, get].map((side) => [side.cash, side.deeds, side.jail_cards])]);
  return spelt(one) === spelt(other);
}

export function actionOf({ type }: Drafting, { to, give, get }: Terms): Action {
  return type === "offer" ? { type, to, give, get } : { type, give, get };
}
