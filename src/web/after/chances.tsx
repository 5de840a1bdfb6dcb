import { type PointerEvent, useState } from "react";

import type { Room } from "../net/protocol";
import { Button, Icon, seatColors, SeatName, seatOf, SeatSymbol, seatSymbols, t, useWide } from "../parts";
import { percent, withNames } from "../parts/text";
import { amountIn, type Findings } from "./findings";

interface Props {
  findings: Findings;
  room: Room;
}

const margin = { left: 36, right: 12, top: 26, bottom: 20 };
const marksOnALine = 3;

function Chart({
  findings: { points, turning_points: turns },
  room,
  picked,
  onPick,
}: Props & { picked: number; onPick: (point: number) => void }) {
  const [width, height] = useWide() ? [728, 220] : [336, 200];
  const { seats } = room.setup;
  const last = Math.max(points.length - 1, 1);
  const plotWidth = width - margin.left - margin.right;
  const x = (point: number) => margin.left + (plotWidth * point) / last;
  const y = (chance: number) => margin.top + (height - margin.top - margin.bottom) * (1 - chance);
  const place = (point: number, seat: number) => `${x(point)},${y(points[point]?.chances[seat] ?? 0)}`;
  const pick = ({ currentTarget, clientX }: PointerEvent) => {
    const box = currentTarget.getBoundingClientRect();
    const share = (((clientX - box.left) * width) / box.width - margin.left) / plotWidth;
    onPick(Math.min(points.length - 1, Math.max(0, Math.round(share * last))));
  };
  // The seats take turns, so that their symbols do not fall on each other.
  const marks = marksOnALine * seats.length;
  const marked = (seat: number) => [
    picked,
    ...Array.from({ length: marksOnALine }, (_, at) =>
      Math.round((last * (at * seats.length + seat + 1)) / (marks + 1)),
    ),
  ];
  let flagX = 0;
  return (
    <svg
      className="chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t("Chance of winning")}
      onPointerDown={pick}
      onPointerMove={(event) => event.buttons > 0 && pick(event)}
    >
      <rect
        className="plot"
        x={margin.left - 4}
        y={y(1) - 4}
        width={plotWidth + 8}
        height={y(0) - y(1) + 8}
        rx="8"
      />
      {[0, 0.25, 0.5, 0.75, 1].map((chance) => (
        <g key={chance}>
          <path className="grid" d={`M${margin.left} ${y(chance)}h${plotWidth}`} />
          <text x={margin.left - 7} y={y(chance) + 3.5} textAnchor="end">
            {percent(chance)}
          </text>
        </g>
      ))}
      <text x={x(0)} y={height - 2}>
        {t("Round {round}", { round: points[0]?.round ?? 1 })}
      </text>
      <text x={x(last)} y={height - 2} textAnchor="end">
        {t("Round {round}", { round: points.at(-1)?.round ?? 1 })}
      </text>
      {turns.map((turn, at) => {
        flagX = Math.min(Math.max(x(turn.point), flagX + 19), x(last) - 19 * (turns.length - 1 - at));
        return (
          <g key={turn.point} className="flag">
            <path d={`M${flagX} 10L${x(turn.point)} ${y(1)}V${y(turn.after)}`} />
            <circle cx={flagX} cy="10" r="8.5" />
            <text x={flagX} y="13.5" textAnchor="middle">
              {at + 1}
            </text>
          </g>
        );
      })}
      <path className="cursor" d={`M${x(picked)} ${y(1)}V${y(0)}`} />
      {seats.map(({ color }, seat) => (
        <polyline
          key={seat}
          stroke={seatColors[color]}
          points={points.map((_, point) => place(point, seat)).join(" ")}
        />
      ))}
      {seats.map(({ color }, seat) =>
        marked(seat).map((point, at) => (
          <path
            key={`${seat} ${at}`}
            className="mark"
            d={seatSymbols[color]}
            fill={seatColors[color]}
            transform={`translate(${place(point, seat)}) scale(${at === 0 ? 6 : 4.5})`}
          />
        )),
      )}
    </svg>
  );
}

export function Chances({ findings, room, onReplay }: Props & { onReplay: (step: number) => void }) {
  const { points, turning_points: turns } = findings;
  const [picked, pick] = useState(points.length - 1);
  const point = points[picked];
  if (!point) return null;
  const round = t("Round {round}", { round: point.round });
  const chances = room.setup.seats.map(({ name }, seat) => `${name} ${percent(point.chances[seat] ?? 0)}`);
  return (
    <>
      <h3>{t("Chance of winning")}</h3>
      <ul className="figures">
        {room.setup.seats.map(({ color }, seat) => (
          <li key={seat} className={`seat-${color}`}>
            <SeatName room={room} seat={seat} />
            <strong>{percent(point.chances[seat] ?? 0)}</strong>
            <small>
              {t("{label}: {amount}", {
                label: findings.wording.worth,
                amount: amountIn(findings, point.worth[seat] ?? 0),
              })}
            </small>
          </li>
        ))}
      </ul>
      <Chart findings={findings} room={room} picked={picked} onPick={pick} />
      <div className="row">
        <input
          className="slider"
          type="range"
          min={0}
          max={points.length - 1}
          value={picked}
          aria-label={t("Point on the chart")}
          aria-valuetext={[round, ...chances].join(", ")}
          onChange={(event) => pick(event.target.valueAsNumber)}
        />
        <Button icon="play" onClick={() => onReplay(point.step)}>
          {t("See round {round}", { round: point.round })}
        </Button>
      </div>
      <h3>{t("Turning points")}</h3>
      {turns.length === 0 && <p className="muted">{t("No single turn has moved the chances much.")}</p>}
      <ol className="stack">
        {turns.map((turn, at) => (
          <li key={turn.point}>
            <button className="turning-point" onClick={() => onReplay(turn.step)}>
              <span className="number">{at + 1}</span>
              <span className="words">
                {withNames(turn.text, room.setup.seats)}
                <small>
                  {t("Round {round}", { round: turn.round })} ·{" "}
                  <SeatSymbol color={seatOf(room, turn.seat).color} />{" "}
                  <span className={turn.after > turn.before ? "gain" : "loss"}>
                    {t("{player} goes from {before} to {after}", {
                      player: seatOf(room, turn.seat).name,
                      before: percent(turn.before),
                      after: percent(turn.after),
                    })}
                  </span>
                </small>
              </span>
              <Icon name="play" />
            </button>
          </li>
        ))}
      </ol>
      <small>
        {t("From {count} playouts at each point, between equal players.", { count: findings.playouts })}
      </small>
    </>
  );
}
