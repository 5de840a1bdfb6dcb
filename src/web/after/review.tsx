import "./review.css";

import { useEffect, useState } from "react";

import type { InPlay } from "../frame/use_play";
import type { Room } from "../net/protocol";
import type { Table } from "../net/table";
import { Dice, seatColors, SeatName, seatOf, Segmented, Sheet, t, tn } from "../parts";
import { selfIn } from "../parts/seats";
import { Chances } from "./chances";
import { Coach } from "./coach";
import { type Account, amountIn, type Findings } from "./findings";
import type { Lesson } from "./report";

interface Props {
  findings: Findings;
  room: Room;
}

function Luck({ findings, room }: Props) {
  const { luck, wording } = findings;
  const most = Math.max(
    1,
    ...luck.flatMap(({ gained, lost }) => [gained.actual, gained.expected, lost.actual, lost.expected]),
  );
  const bar = (label: string, { actual, expected }: Account) => (
    <div className="account">
      <span>{label}</span>
      <span>
        <strong>{amountIn(findings, actual)}</strong>{" "}
        <small>{t("expected {amount}", { amount: amountIn(findings, expected) })}</small>
      </span>
      <span className="meter">
        <span style={{ width: `${(100 * actual) / most}%` }} />
        <i style={{ left: `${(100 * expected) / most}%` }} />
      </span>
    </div>
  );
  return (
    <>
      <small>{wording.luck}</small>
      <ul className="lucks">
        {luck.map(({ verdict, net, gained, lost }, seat) => (
          <li key={seat} className={`seat-${seatOf(room, seat).color}`}>
            <div className="standing">
              <SeatName room={room} seat={seat} />
              <span>
                {verdict}{" "}
                <strong className={net < 0 ? "loss" : "gain"}>
                  {net > 0 && "+"}
                  {amountIn(findings, net)}
                </strong>
              </span>
            </div>
            {bar(wording.gained, gained)}
            {bar(wording.lost, lost)}
          </li>
        ))}
      </ul>
    </>
  );
}

function Throws({ findings: { dice } }: Props) {
  const most = Math.max(1, ...dice.sums.flatMap(({ actual, expected }) => [actual, expected]));
  return (
    <>
      <div>
        <h3>{dice.headline}</h3>
        <small>{dice.explanation}</small>
      </div>
      <h3 className="rubric">{tn("Sums of {count} throw", "Sums of {count} throws", dice.throws)}</h3>
      <ul className="sums">
        {dice.sums.map(({ sum, actual, expected }) => (
          <li key={sum}>
            <span className="unseen">
              {tn(
                "{sum}: {count} time, where fair dice average {expected}",
                "{sum}: {count} times, where fair dice average {expected}",
                actual,
                { sum, expected: expected.toFixed(1) },
              )}
            </span>
            <span className="column" aria-hidden="true">
              <span style={{ height: `${(100 * actual) / most}%` }} />
              <i style={{ bottom: `${(100 * expected) / most}%` }} />
            </span>
            <strong aria-hidden="true">{sum}</strong>
            <small aria-hidden="true">×{actual}</small>
          </li>
        ))}
      </ul>
      <small>{t("The white marks show what fair dice average.")}</small>
    </>
  );
}

function Earners({ findings, room }: Props) {
  const totals = findings.places.map(({ earned }) => earned.reduce((sum, each) => sum + each, 0));
  return (
    <>
      <small>{totals.length > 0 ? findings.wording.heat : t("Nothing has been earned yet.")}</small>
      <ol className="stack">
        {findings.places.map(({ name, earned }, at) => (
          <li key={at} className="account">
            <span>{name}</span>
            <strong>{amountIn(findings, totals[at] ?? 0)}</strong>
            <span className="meter">
              {earned.map((amount, seat) => (
                <span
                  key={seat}
                  style={{
                    width: `${(100 * amount) / (totals[0] ?? 1)}%`,
                    background: seatColors[seatOf(room, seat).color],
                  }}
                />
              ))}
            </span>
            <small className="shares">
              {earned.map(
                (amount, seat) =>
                  amount > 0 && (
                    <span key={seat}>
                      <SeatName room={room} seat={seat} /> {amountIn(findings, amount)}
                    </span>
                  ),
              )}
            </small>
          </li>
        ))}
      </ol>
    </>
  );
}

interface SheetProps {
  table: Table;
  state: InPlay;
  /** The seat that the coach last spoke of. */
  pupil: number | undefined;
  onReplay: (step: number, lesson?: Lesson) => void;
  onClose: () => void;
}

export function ReviewSheet({ table, state, pupil, onReplay, onClose }: SheetProps) {
  const { room, review, standing } = state;
  const seat = pupil ?? selfIn(room)?.seats[0];
  const findings = review as Findings | null | undefined;
  const [tab, setTab] = useState(seat === undefined ? "chances" : "coach");
  const wanted = findings === undefined && standing === "open";
  useEffect(() => {
    if (wanted) table.tell("review");
  }, [table, wanted]);
  const tabs = [
    { id: "coach", label: t("Coach") },
    { id: "chances", label: t("Chances") },
    { id: "luck", label: t("Luck") },
    { id: "dice", label: t("Dice") },
    { id: "board", label: t("Board") },
  ];
  return (
    <Sheet wide className="review" title={t("Review")} onClose={onClose}>
      <Segmented label={t("Part of the review")} choices={tabs} chosen={tab} onChange={setTab} />
      {tab === "coach" && (
        <Coach
          table={table}
          state={state}
          firstSeat={seat ?? room.standings?.[0]?.seat ?? 0}
          onLesson={(lesson) => onReplay(lesson.step, lesson)}
        />
      )}
      {findings && (
        <>
          {tab === "chances" && <Chances findings={findings} room={room} onReplay={onReplay} />}
          {tab === "luck" && <Luck findings={findings} room={room} />}
          {tab === "dice" && <Throws findings={findings} room={room} />}
          {tab === "board" && <Earners findings={findings} room={room} />}
        </>
      )}
      {!findings && tab !== "coach" && (
        <div className="pondering" role="status">
          {findings === undefined && <Dice dice={null} rolling />}
          <p>
            {findings === null
              ? t("The host could not review this game.")
              : t("Playing the game through again…")}
          </p>
        </div>
      )}
    </Sheet>
  );
}
