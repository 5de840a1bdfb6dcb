// The coach's report on one seat, as src/online/page/coach_json.cpp writes it.
import type { Mark } from "../games/contract";
import type { Shapes } from "../net/protocol";

export interface ToldMove {
  text: string;
  action: Shapes["action"];
}

/** One decision, as the coach judges it. */
export interface Lesson {
  /** That many steps lead to its position. */
  step: number;
  round: number;
  seat: number;
  verdict: string;
  played: ToldMove;
  better: ToldMove;
  /** What the better move was worth. */
  chance: number;
  loss: number;
  lead: number;
  /** How many more steps belong to the same mistake, and count in its loss. */
  repeats: number;
  why: string;
}

export interface Report {
  notice: string;
  decisions: number;
  accuracy: number | null;
  opening: { grade: string; meaning: string } | null;
  best_move: Lesson | null;
  /** The worst few of `mistake_count`. */
  mistakes: Lesson[];
  mistake_count: number;
  split: { start: number; luck: number; play: number; rivals: number; end: number } | null;
  totals: { label: string; text: string; chance: number | null }[];
}

/** A chance in whole percent. Figures are rounded before they are added, so that those on show add up. */
export function pointsOf(chance: number): number {
  return Math.round(100 * chance);
}

/** What a mistake cost or a best move gained, which never reads as nothing. */
export function swingOf({ loss, lead }: Lesson): number {
  return loss > 0 ? -Math.max(pointsOf(loss), 1) : Math.max(pointsOf(lead), 1);
}

/** Such as "−7%". */
export function signed(points: number): string {
  return `${points > 0 ? "+" : ""}${points}%`.replace("-", "−");
}

/** The better move, and the one that was played if it is another. */
export function marksOf(lesson: Lesson): Mark[] {
  const { better, played, chance, loss, repeats } = lesson;
  const points = Math.max(pointsOf(chance), 1);
  const best: Mark = { action: better.action, tone: "better", chance: points / 100 };
  if (loss === 0) return [best];
  const left = repeats > 0 ? undefined : Math.max(points + swingOf(lesson), 0) / 100;
  return [best, { action: played.action, tone: "played", chance: left }];
}
