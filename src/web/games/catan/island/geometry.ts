// Where things lie in the drawing. Hexes are pointy-topped, and 100 from the middle to a corner.
import type { Box, Point } from "../../../parts";
import type { Axial, Board, Harbor } from "../types";

export const hexOutline = "m0-100 86.6 50v100l-86.6 50-86.6-50v-100z";

export function hexPoint([q, r]: Axial): Point {
  return { x: 100 * Math.sqrt(3) * (q + r / 2), y: 150 * r };
}

function parse(name: string): { middle: Point; part: string } {
  const [q, r, part = ""] = name.split(",");
  return { middle: hexPoint([Number(q), Number(r)]), part };
}

/** Of a name such as "0,-1,S". */
export function cornerPoint(name: string): Point {
  const { middle, part } = parse(name);
  return { x: middle.x, y: middle.y + (part === "N" ? -100 : 100) };
}

/** Of a name such as "1,0,NE". The angle is in degrees, clockwise from the east. */
export function edgePoint(name: string): Point & { angle: number } {
  const {
    middle: { x, y },
    part,
  } = parse(name);
  if (part === "W") return { x: x - 86.6, y, angle: 90 };
  return part === "NE" ? { x: x + 43.3, y: y - 75, angle: 30 } : { x: x - 43.3, y: y - 75, angle: -30 };
}

/** The middle of the harbor's boat. */
export function berthOf(board: Board, harbor: Harbor): Point {
  const shore = edgePoint(harbor.edge);
  const land = hexPoint(board.hexes[harbor.hex]?.at ?? [0, 0]);
  const out = 0.8;
  return { x: shore.x + (shore.x - land.x) * out, y: shore.y + (shore.y - land.y) * out };
}

export function boundsOf(board: Board): Box {
  return boxRound([
    ...board.hexes.map(({ at }) => ({ ...hexPoint(at), radius: 132 })),
    ...board.harbors.map((harbor) => ({ ...berthOf(board, harbor), radius: 58 })),
  ]);
}

export function boxRound(discs: (Point & { radius: number })[]): Box {
  const extreme = (axis: "x" | "y", sign: number) =>
    sign * Math.max(...discs.map((disc) => sign * disc[axis] + disc.radius));
  const [x, y] = [extreme("x", -1), extreme("y", -1)];
  return { x, y, width: extreme("x", 1) - x, height: extreme("y", 1) - y };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The one that costs least, if any costs less than the limit. */
export function cheapest<T>(things: T[], cost: (thing: T) => number, limit = Infinity): T | undefined {
  let best: T | undefined;
  for (const thing of things) {
    if (cost(thing) < (best === undefined ? limit : cost(best))) best = thing;
  }
  return best;
}

export function moveTo({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
