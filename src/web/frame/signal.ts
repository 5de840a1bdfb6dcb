// How a phone that lies on the table gets its player's attention.
import { useEffect, useRef } from "react";

import type { Play } from "../games/contract";
import { say } from "../parts";
import { preferences } from "./preferences";

/** Someone who has moved this recently, in the same turn, is still looking. */
const attentionMs = 6_000;
/** The host answers some questions by itself, at once. */
const settlingMs = 200;
const chimeHertz = [659.25, 987.77];

let audio: AudioContext | undefined;

// A browser allows neither sound nor vibration before a touch, and a sleeping phone suspends its sound.
for (const name of ["click", "keydown"]) {
  window.addEventListener(name, (event) => {
    if (!event.isTrusted) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined);
  });
}

function chime(context: AudioContext) {
  chimeHertz.forEach((frequency, at) => {
    const start = context.currentTime + at * 0.13;
    const tone = new OscillatorNode(context, { frequency });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setTargetAtTime(0.22, start, 0.004);
    level.gain.setTargetAtTime(0, start + 0.03, 0.16);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + 1.2);
  });
}

function signal(sign: string) {
  // A sheet hides the bar, which shows the sign.
  if (document.querySelector("dialog[open]")) say(sign);
  const { sound, vibration } = preferences.get();
  if (!audio) return;
  if (sound && audio.state === "running") chime(audio);
  if (vibration && "vibrate" in navigator) navigator.vibrate([90, 60, 90]);
}

/** Signals a question, unless it follows straight from the player's own move. */
export function useTurnSignal({ update: { state } }: Play, sign: string | null) {
  const last = useRef({ turn: "", at: 0 });
  const turn = `${state.round} ${state.turn}`;
  useEffect(() => {
    if (sign === null) return;
    const isNews = turn !== last.current.turn || performance.now() - last.current.at > attentionMs;
    const timer = isNews ? setTimeout(() => signal(sign), settlingMs) : undefined;
    return () => {
      clearTimeout(timer);
      last.current = { turn, at: performance.now() };
    };
  }, [turn, sign]);
}

/** Keeps the screen on, where the browser offers that: not over plain HTTP. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
