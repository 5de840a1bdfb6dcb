import type { ReactNode } from "react";

import { classes } from "./look";
import { t } from "./text";

// The cells of a 3×3 grid that each face fills.
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One em wide. Children are drawn on its face, in a box of 100×100, for a die that has no pips. */
export function Die({ value, red, children }: { value?: number; red?: boolean; children?: ReactNode }) {
  return (
    <svg className={classes("die", red && "red")} viewBox="0 0 100 100" aria-hidden="true">
      <rect className="die-side" x="2" y="6" width="96" height="94" rx="20" />
      <rect className="die-face" x="2" y="0" width="96" height="94" rx="20" />
      {pips[value ?? 0]?.map((cell) => (
        <circle key={cell} cx={26 + (cell % 3) * 24} cy={23 + Math.floor(cell / 3) * 24} r="9" />
      ))}
      {children}
    </svg>
  );
}

interface Props {
  dice: readonly number[] | null;
  /** Pass `play.rolling`. */
  rolling?: boolean;
  /** Such as a third Die. */
  children?: ReactNode;
}

/** The last throw. Size it with `font-size`. */
export function Dice({ dice, rolling, children }: Props) {
  const [first, second] = rolling ? [5, 3] : (dice ?? []);
  if (first === undefined || second === undefined) return null;
  const label = rolling ? t("The dice are rolling") : t("Dice: {first} and {second}", { first, second });
  return (
    <span className={classes("dice", rolling && "rolling")} role="img" aria-label={label}>
      <Die value={first} />
      <Die value={second} />
      {children}
    </span>
  );
}
