// Reading the board and the state.
import type { CSSProperties } from "react";

import { dollars, picture } from "../../parts";
import type { Board, Group, Holding, Square, State } from "./shapes";

/** A field takes sums that the rules refuse, so that the host can say why. */
export const largestSum = 99_999_999;

const blank: Square = { name: "", kind: "", art: "", caption: "", about: "" };
const unowned: Holding = { owner: null, houses: 0, hotel: false, mortgaged: false };

export function squareOf(board: Board, square: number): Square {
  return board.squares[square] ?? blank;
}

export function groupOf(board: Board, square: number): Group | undefined {
  return board.groups[squareOf(board, square).deed?.group ?? -1];
}

export function holdingOf(state: State, square: number): Holding {
  return state.deeds[square] ?? unowned;
}

/** Group by group, as people lay them out. The Bank's seat is null. */
export function deedsOf(board: Board, state: State, seat: number | null): number[] {
  return board.groups.flatMap(({ deeds }) => deeds.filter((deed) => holdingOf(state, deed).owner === seat));
}

const addresses = new WeakMap<Board, Map<string, string>>();

/** A theme's own picture is only ever the source of an image, and always of the type PNG. */
export function artOf(board: Board, name: string): string {
  if (!addresses.has(board)) {
    const own = Object.entries(board.pictures).map(
      ([file, png]) => [file, `data:image/png;base64,${png}`] as const,
    );
    addresses.set(board, new Map(own));
  }
  return addresses.get(board)?.get(name) ?? picture(`art/${name}`);
}

/** Black or white, whichever reads better on this "#RRGGBB". */
export function inkOn(color: string): string {
  const light = (at: number) => ((parseInt(color.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.179 ? "#000" : "#fff";
}

/** For style sheets: `--band` and `--on-band`, and the theme's paper and ink. */
export function printed({ colors }: Board, band = colors.field): CSSProperties {
  return {
    "--band": band,
    "--on-band": inkOn(band),
    "--stock": colors.paper,
    "--print": colors.ink,
  } as CSSProperties;
}

export function withSum(words: string, amount: number): string {
  return words.replace("{amount}", () => dollars(amount));
}
