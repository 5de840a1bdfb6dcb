import { game as catan } from "./catan";
import type { GameView } from "./contract";
import { game as monopoly } from "./monopoly";

const views: Record<string, unknown> = { monopoly, catan };

/** The host sends each game its own shapes, so the frame may treat all views alike. */
export function viewOf(game: string): GameView | undefined {
  return views[game] as GameView | undefined;
}
