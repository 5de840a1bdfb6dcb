import { useEffect, useMemo, useState } from "react";

import type { Play } from "../games/contract";
import { extendedLog, type LogEntry } from "../net/log";
import type { Room, Update } from "../net/protocol";
import type { Table } from "../net/table";
import { Button, IconButton, SeatName, t } from "../parts";
import { type Lesson, marksOf } from "./report";

interface Timeline {
  steps: number;
  turns?: { step: number; round: number; seat: number }[];
}

export interface Replay {
  /** Null while the replay is closed. */
  play: Play | null;
  log: LogEntry[] | null;
  timeline: Timeline;
  /** The step that is wanted. The one on show follows it. */
  step: number;
  running: boolean;
  run: (running: boolean) => void;
  /** Null closes the replay. */
  go: (step: number | null) => void;
  /** The one that was last given to `teach`, while its position is on show. */
  lesson: Lesson | null;
  /** That lesson's seat, wherever the replay is. */
  pupil: number | undefined;
  teach: (lesson: Lesson | null) => void;
}

const stepMs = 800;
/** It keeps a drag along the timeline within the host's limit on requests. */
const requestGapMs = 70;
const retryMs = 1_000;

export function useReplay(table: Table, live: Play): Replay {
  const [wanted, setWanted] = useState<number | null>(null);
  const [timeline, setTimeline] = useState<Timeline | null>(null);
  const [shown, setShown] = useState<{ update: Update; log: LogEntry[] } | null>(null);
  const [fetching, setFetching] = useState(false);
  const [running, run] = useState(false);
  const [taught, teach] = useState<Lesson | null>(null);
  const step = shown?.update.revision;

  useEffect(() => {
    if (wanted === null || wanted === step || fetching) return;
    setFetching(true);
    void Promise.all([
      timeline ?? table.tryFor<Timeline>("replay"),
      table.tryFor<{ update: Update }>("replay", { step: wanted }),
    ]).then(([line, reply]) => {
      setTimeline(line);
      if (line && reply)
        setShown({
          update: { ...reply.update, revision: wanted, seconds: 0 },
          log: extendedLog([], reply.update.log),
        });
      setTimeout(() => setFetching(false), line && reply ? requestGapMs : retryMs);
    });
  }, [table, timeline, wanted, step, fetching]);

  useEffect(() => {
    if (!running || wanted === null || wanted !== step || !timeline) return;
    if (wanted >= timeline.steps) {
      run(false);
      return;
    }
    // A step that nothing came of, such as asking for the dice, is not worth a pause.
    const timer = setTimeout(() => setWanted(wanted + 1), shown?.update.events.length ? stepMs : 0);
    return () => clearTimeout(timer);
  }, [running, wanted, step, shown, timeline]);

  const visible = wanted === null ? null : shown;
  const lesson = visible && taught?.step === step ? taught : null;
  const play = useMemo(
    () =>
      visible && {
        ...live,
        update: visible.update,
        waiting: null,
        seat: null,
        replay: true,
        rolling: false,
        hint: null,
        marks: lesson ? marksOf(lesson) : [],
      },
    [live, visible, lesson],
  );
  const go = (to: number | null) => {
    run(false);
    if (to === null) setShown(null);
    setWanted(to);
  };
  return {
    play,
    log: visible?.log ?? null,
    timeline: timeline ?? { steps: 0 },
    step: wanted ?? 0,
    running,
    run,
    go,
    lesson,
    pupil: taught?.seat,
    teach,
  };
}

export function ReplayControls({
  replay,
  room,
  onReview,
}: {
  replay: Replay;
  room: Room;
  onReview: () => void;
}) {
  const {
    timeline: { steps, turns = [] },
    step,
    running,
    run,
    go,
  } = replay;
  const turn = turns.filter((each) => each.step <= step).at(-1);
  const earlier = turns.filter((each) => each.step < step).at(-1)?.step ?? 0;
  const later = turns.find((each) => each.step > step)?.step ?? steps;
  const place = t("Step {step} of {steps}", { step, steps });
  const toggle = () => {
    if (step === steps) go(0);
    run(!running);
  };
  return (
    <>
      <div className="replay-head">
        {turn && <SeatName room={room} seat={turn.seat} />}
        <small>{place}</small>
        <IconButton icon="chart" label={t("Review")} onClick={onReview} />
        <IconButton icon="close" label={t("Close the replay")} onClick={() => go(null)} />
      </div>
      <input
        className="slider"
        type="range"
        min={0}
        max={steps}
        value={step}
        aria-label={t("Timeline")}
        aria-valuetext={place}
        onChange={(event) => go(event.target.valueAsNumber)}
      />
      <div className="replay-buttons">
        <IconButton
          kind="plain"
          icon="backward"
          label={t("Previous turn")}
          disabled={step === 0}
          onClick={() => go(earlier)}
        />
        <IconButton
          kind="plain"
          icon="step_back"
          label={t("Previous step")}
          disabled={step === 0}
          onClick={() => go(step - 1)}
        />
        <Button
          className="run"
          icon={running ? "pause" : "play"}
          aria-label={running ? t("Pause") : t("Play")}
          onClick={toggle}
        />
        <IconButton
          kind="plain"
          icon="skip"
          label={t("Next step")}
          disabled={step === steps}
          onClick={() => go(step + 1)}
        />
        <IconButton
          kind="plain"
          icon="forward"
          label={t("Next turn")}
          disabled={step === steps}
          onClick={() => go(later)}
        />
      </div>
    </>
  );
}
