import { classes, picture, type Point, seatOf, seatSymbols } from "../../../parts";
import { useTable } from "../context";
import type { Walker } from "../walk";
import {
  boxOf,
  cellOf,
  centreOf,
  cut,
  innerEdge,
  inset,
  inward,
  isCorner,
  placeBeside,
  placeWithin,
  tokenRadius,
} from "./geometry";

const jail = 10;

function placeOf(square: number, jailed: boolean, rank: number, count: number): Point & { scale: number } {
  if (jailed) return placeWithin(cut(cellOf(square), "bottom", 24)[1], rank, count);
  if (square === jail) {
    // Visitors line the way round the cell.
    const { x, y } = centreOf(cut(cut(boxOf(square), "left", 50)[0], "top", 50)[0]);
    const along = rank * 46;
    return { x: x + Math.max(0, along - 92), y: y + Math.min(along, 92), scale: 0.8 };
  }
  if (isCorner(square))
    return placeWithin(cut(inset(boxOf(square), 2), "bottom", count > 2 ? 28 : 44)[1], rank, count);
  return placeBeside(square, rank, count);
}

export function Tokens({ walker }: { walker: Walker | undefined }) {
  const { room, update } = useTable();
  const { players, turn } = update.state;
  const standing = players.flatMap(({ square, in_jail, bankrupt }, seat) => {
    if (walker?.seat === seat) return [{ seat, square: walker.square, jailed: false }];
    return bankrupt ? [] : [{ seat, square, jailed: in_jail }];
  });
  return standing.map((token) => {
    const { seat, square, jailed } = token;
    const company = standing.filter(
      (other) => other.square === square && other.jailed === jailed && other.seat !== walker?.seat,
    );
    const walks = walker?.seat === seat;
    const rank = walks ? company.length : company.indexOf(token);
    const { x, y, scale } = placeOf(square, jailed, rank, company.length + Number(walks));
    const { color, token: figure } = seatOf(room, seat);
    const away = inward[innerEdge(square)];
    return (
      <g
        key={seat}
        className={classes("quay-token", `seat-${color}`, seat === turn && "turn", walks && "walks")}
        style={{
          transform: `translate(${x}px, ${y}px) scale(${scale})`,
          transitionDuration: walks ? `${walker.ms}ms` : undefined,
        }}
      >
        {!isCorner(square) && rank < 2 && (
          <path
            className="quay-pointer"
            d="M22-17L45 0L22 17Z"
            transform={`rotate(${(Math.atan2(-away.y, -away.x) * 180) / Math.PI})`}
          />
        )}
        <circle className="quay-halo" r={tokenRadius + 2} />
        <circle className="quay-disc" r={tokenRadius - 2} />
        <image href={picture(`portraits/${figure}`)} x={-26} y={-28} width={52} height={52} />
        {jailed && <path className="quay-bars" d="M-14-24V24M0-27V27M14-24V24" />}
        <circle cx={19} cy={19} r={11} fill="#0c1118" />
        <path d={seatSymbols[color]} transform="translate(19 19) scale(7.5)" fill="var(--seat)" />
      </g>
    );
  });
}
