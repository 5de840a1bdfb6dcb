// Where things lie on the board, which is 1,000 units a side. The start is the lower right corner.
import type { Box, Point } from "../../../parts";

export const size = 1000;
const rim = 8;
const depth = 142;
const width = (size - 2 * (rim + depth)) / 9;
const bandDepth = 30;

export const whole: Box = { x: 0, y: 0, width: size, height: size };
export const middle = inset(whole, rim + depth);

export function inset(box: Box, by: number): Box {
  return { x: box.x + by, y: box.y + by, width: box.width - 2 * by, height: box.height - 2 * by };
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export type Edge = "top" | "right" | "bottom" | "left";

/** The strip along one edge, and the rest. */
export function cut(box: Box, edge: Edge, by: number): [Box, Box] {
  const { x, y, width, height } = box;
  switch (edge) {
    case "top":
      return [
        { ...box, height: by },
        { ...box, y: y + by, height: height - by },
      ];
    case "bottom":
      return [
        { ...box, y: y + height - by, height: by },
        { ...box, height: height - by },
      ];
    case "left":
      return [
        { ...box, width: by },
        { ...box, x: x + by, width: width - by },
      ];
    case "right":
      return [
        { ...box, x: x + width - by, width: by },
        { ...box, width: width - by },
      ];
  }
}

export function isCorner(square: number): boolean {
  return square % 10 === 0;
}

/** Whether it is on the near or the far side, where squares stand upright. */
export function isInRow(square: number): boolean {
  return square % 20 < 10;
}

export function innerEdge(square: number): Edge {
  if (square < 20) return square < 10 ? "top" : "right";
  return square < 30 ? "bottom" : "left";
}

export function boxOf(square: number): Box {
  const along = square % 10;
  const far = size - rim - depth;
  let box = { x: far - along * width, y: far, width: along === 0 ? depth : width, height: depth };
  for (let side = 10; side <= square; side += 10)
    box = { x: size - box.y - box.height, y: box.x, width: box.height, height: box.width };
  return box;
}

/** A side square has a band at its inner edge, and a name. A price or its owner's plate lies in its `foot`. */
export function partsOf(square: number): { band: Box; name: Box; foot: Box } {
  const [band, rest] = cut(boxOf(square), innerEdge(square), bandDepth);
  const [foot, name] = isInRow(square)
    ? cut(rest, square < 10 ? "bottom" : "top", 58)
    : cut(rest, "bottom", 38);
  return { band, name, foot };
}

export function cellOf(jail: number): Box {
  return cut(cut(boxOf(jail), "right", 100)[0], "top", 108)[0];
}

export const tokenRadius = 29;
export const inward: Record<Edge, Point> = {
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** Tokens stand at the inner edge of a side square, so that they hide nothing. Several stand two abreast. */
export function placeBeside(square: number, rank: number, count: number): Point & { scale: number } {
  const edge = innerEdge(square);
  const { x, y } = centreOf(cut(boxOf(square), edge, 0)[0]);
  const scale = count === 1 ? 1 : 0.78;
  const reach = scale * (tokenRadius + 7 + Math.floor(rank / 2) * 1.4 * tokenRadius);
  const aside = count === 1 ? 0 : ((rank % 2) - 0.5) * 42;
  // Next to a corner they step aside, for a token on the other side of that corner.
  const along = (at: number) => Math.min(Math.max(at, middle.x + 62), middle.x + middle.width - 62) + aside;
  return isInRow(square)
    ? { x: along(x), y: y + inward[edge].y * reach, scale }
    : { x: x + inward[edge].x * reach, y: along(y), scale };
}

/** One of `count` tokens that share a box, in rows. */
export function placeWithin(box: Box, rank: number, count: number): Point & { scale: number } {
  const columns = count > 4 ? 3 : Math.min(count, 2);
  const rows = Math.ceil(count / columns);
  const pitch = Math.min(box.width / columns, box.height / rows, 2.1 * tokenRadius);
  const { x, y } = centreOf(box);
  return {
    x: x + ((rank % columns) - (columns - 1) / 2) * pitch,
    y: y + (Math.floor(rank / columns) - (rows - 1) / 2) * pitch,
    scale: Math.min(1, pitch / (2 * tokenRadius)),
  };
}
