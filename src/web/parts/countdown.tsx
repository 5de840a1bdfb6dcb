import { useEffect, useState } from "react";

import { classes } from "./look";
import { clockFace, t } from "./text";

/** A clock that had `seconds` left at the time `at` of `performance.now()`. */
export function Countdown({ seconds, at, runs }: { seconds: number; at: number; runs: boolean }) {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    if (!runs) return;
    const timer = setInterval(() => {
      setNow(performance.now());
    }, 250);
    return () => {
      clearInterval(timer);
    };
  }, [runs]);
  const left = Math.max(0, Math.ceil(seconds - (runs ? Math.max(0, now - at) / 1000 : 0)));
  return (
    <span
      className={classes("countdown", left <= 10 && "short")}
      role="timer"
      aria-label={t("Time left: {time}", { time: clockFace(left) })}
    >
      {clockFace(left)}
    </span>
  );
}
