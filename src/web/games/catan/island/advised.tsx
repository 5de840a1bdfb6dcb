// The places of a hint's moves, or of the coach's.
import { type Box, boxAt, Pins, type Point, seatOf } from "../../../parts";
import { cornerPoint, edgePoint, hexPoint } from "./geometry";
import { Ghost } from "./pieces";
import type { Action, Isle } from "../types";

function spotOf({ edge, corner, hex }: Action): (Point & { radius: number }) | undefined {
  if (hex) return { ...hexPoint(hex), radius: 70 };
  if (edge) return { ...edgePoint(edge), radius: 30 };
  return corner ? { ...cornerPoint(corner), radius: 42 } : undefined;
}

export function Advised({ play, bounds }: { play: Isle; bounds: Box }) {
  const { board, marks, room, update } = play;
  const fontSize = Math.max(bounds.width, bounds.height) / 38;
  const pins = marks.flatMap((mark) => {
    const spot = spotOf(mark.action);
    return spot ? { ...spot, mark } : [];
  });
  if (pins.length === 0) return null;
  const obstacles = [
    ...board.hexes.map(({ at }) => boxAt({ x: hexPoint(at).x, y: hexPoint(at).y + 16 }, 80)),
    ...Object.keys(update.state.buildings).map((corner) => boxAt(cornerPoint(corner), 50)),
    ...pins.map((pin) => boxAt(pin, 2 * pin.radius)),
  ];
  const better = pins.find(({ mark }) => mark.tone === "better")?.mark.action;
  return (
    <g aria-hidden="true">
      {pins.map(({ x, y, radius, mark }, at) =>
        ["isle-underlay", `isle-advised ${mark.tone}`].map((name) => (
          <circle key={name + String(at)} className={name} cx={x} cy={y} r={radius} />
        )),
      )}
      {better && <Ghost action={better} color={seatOf(room, update.page.prompt.seat).color} />}
      <Pins pins={pins} fontSize={fontSize} bounds={bounds} obstacles={obstacles} />
    </g>
  );
}
