import "./coach.css";

import { useEffect, useState } from "react";

import type { InPlay } from "../frame/use_play";
import type { Coaching, Room } from "../net/protocol";
import type { Table } from "../net/table";
import { classes, Icon, SeatName, Segmented, t, tn } from "../parts";
import { percent, withNames } from "../parts/text";
import { type Lesson, pointsOf, type Report, signed, swingOf } from "./report";

interface Props {
  report: Report;
  room: Room;
  onLesson: (lesson: Lesson) => void;
}

function Change({ points }: { points: number }) {
  return (
    <strong className={classes("figure", points < 0 && "loss", points > 0 && "gain")}>
      {signed(points)}
    </strong>
  );
}

function Scores({ report: { accuracy, decisions, opening } }: Props) {
  return (
    <dl className="scores">
      <div>
        <dt>{t("Accuracy")}</dt>
        <dd className="score">{accuracy === null ? "–" : accuracy}</dd>
        <dd>
          {accuracy === null
            ? t("No decision mattered enough to judge.")
            : tn("Out of 100, over {count} decision", "Out of 100, over {count} decisions", decisions)}
        </dd>
      </div>
      {opening && (
        <div>
          <dt>{t("Opening")}</dt>
          <dd className="score">{opening.grade}</dd>
          <dd>{opening.meaning}</dd>
        </div>
      )}
    </dl>
  );
}

function LessonButton({ lesson, rank, room, onLesson }: Props & { lesson: Lesson; rank?: number }) {
  const { played, better, loss, round, verdict } = lesson;
  const { seats } = room.setup;
  return (
    <button type="button" className="turning-point" data-step={lesson.step} onClick={() => onLesson(lesson)}>
      <span className="number">{rank ?? <Icon name="star" />}</span>
      <span className="words">
        {withNames(played.text, seats)}{" "}
        {loss > 0 && <small>{withNames(t("Better: {move}", { move: better.text }), seats)}</small>}{" "}
        <small>
          {t("Round {round}", { round })} · {verdict}
        </small>
      </span>
      <Change points={swingOf(lesson)} />
      <Icon name="play" />
    </button>
  );
}

function Lessons(props: Props) {
  const { mistakes, mistake_count: all, best_move: best } = props.report;
  return (
    <>
      <h3>
        {t("Costliest moves")}{" "}
        {all > mistakes.length && <small>{t("{shown} of {all}", { shown: mistakes.length, all })}</small>}
      </h3>
      <small className="coach-note">
        {t("Figures are chances of winning, by what the player could know then.")}
      </small>
      {all === 0 && <p className="muted">{t("The coach found no mistake.")}</p>}
      <ol className="stack mistakes">
        {mistakes.map((lesson, at) => (
          <li key={lesson.step}>
            <LessonButton {...props} lesson={lesson} rank={at + 1} />
          </li>
        ))}
      </ol>
      {best && (
        <>
          <h3>{t("Best move")}</h3>
          <LessonButton {...props} lesson={best} />
        </>
      )}
    </>
  );
}

function Split({ split }: { split: NonNullable<Report["split"]> }) {
  const [play, rivals] = [pointsOf(split.play), pointsOf(split.rivals)];
  const parts = [
    // Luck takes up the rounding.
    { label: t("Luck"), points: pointsOf(split.end) - pointsOf(split.start) - play - rivals },
    { label: t("Own play"), points: play },
    { label: t("Rivals' play"), points: rivals },
  ];
  const most = Math.max(1, ...parts.map(({ points }) => Math.abs(points)));
  return (
    <>
      <div>
        <h3>{t("Luck and play")}</h3>
        <small>
          {t("The chance of winning went from {before} to {after}.", {
            before: percent(split.start),
            after: percent(split.end),
          })}
        </small>
      </div>
      <ul className="split">
        {parts.map(({ label, points }) => (
          <li key={label}>
            {label}
            <span className={classes("swing", points < 0 ? "loss" : "gain")}>
              <i style={{ width: `${(50 * Math.abs(points)) / most}%` }} />
            </span>
            <Change points={points} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Totals({ report: { totals }, room }: Props) {
  return (
    <>
      {totals.length > 0 && <h3>{t("Totals")}</h3>}
      <ul className="totals">
        {totals.map(({ label, text, chance }) => (
          <li key={label}>
            <p>
              {label} <small>{withNames(text, room.setup.seats)}</small>
            </p>
            {chance !== null && <Change points={pointsOf(chance)} />}
          </li>
        ))}
      </ul>
    </>
  );
}

function Progress({ coaching }: { coaching: Coaching | undefined }) {
  if (coaching?.done) return null;
  const working = coaching?.report
    ? t("These are first figures. The coach is taking a closer look…")
    : t("The coach is going through the game…");
  return (
    <label className="coach-progress">
      <small role="status">{coaching ? working : t("The coach will begin in a moment…")}</small>
      <progress value={coaching?.progress ?? 0} />
    </label>
  );
}

interface TabProps {
  table: Table;
  state: InPlay;
  firstSeat: number;
  onLesson: (lesson: Lesson) => void;
}

/** The host judges a seat when somebody first looks at it. */
export function Coach({ table, state: { room, coached, standing }, firstSeat, onLesson }: TabProps) {
  const [seat, setSeat] = useState(firstSeat);
  const coaching = coached[seat];
  const report = coaching?.report as Report | null | undefined;
  const wanted = !coaching?.done && standing === "open";
  useEffect(() => {
    if (wanted) table.tell("coach", { seat });
  }, [table, wanted, seat]);
  const seats = room.setup.seats.map((_, id) => ({ id, label: <SeatName room={room} seat={id} /> }));
  const props = report && { report, room, onLesson };
  return (
    <>
      <Segmented
        label={t("Whose game")}
        className="segmented coached"
        choices={seats}
        chosen={seat}
        onChange={setSeat}
      />
      <Progress coaching={coaching} />
      {coaching?.done && !report && <p className="muted">{t("The host could not review this game.")}</p>}
      {report?.notice && <p className="muted">{report.notice}</p>}
      {props && <Scores {...props} />}
      {props && <Lessons {...props} />}
      {report?.split && <Split split={report.split} />}
      {props && <Totals {...props} />}
    </>
  );
}
