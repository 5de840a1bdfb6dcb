import { useEffect, useRef, useState } from "react";

import type { Judgement } from "../../net/protocol";
import type { Action, Catan, Isle } from "./types";

/** State that goes back to `first` whenever the occasion changes. */
export function useUntil<T>(occasion: unknown, first: T): [T, (value: T) => void] {
  const [held, hold] = useState({ occasion, value: first });
  const lapsed = held.occasion !== occasion;
  if (lapsed) hold({ occasion, value: first });
  return [
    lapsed ? first : held.value,
    (value) => {
      hold({ occasion, value });
    },
  ];
}

/** Calls back once for each hint that comes. */
export function useHint({ hint }: Isle, take: (action: Action) => void) {
  const taken = useRef<unknown>();
  useEffect(() => {
    if (taken.current === hint) return;
    taken.current = hint;
    if (hint?.action) take(hint.action);
  });
}

/**
 * What the host says of an action that is being put together. While it is not `fresh`, it is that of an earlier
 * one, which keeps the words from flickering.
 */
export function useCheck({ check, canAct, update }: Isle, action: Action | null) {
  const asked = action && JSON.stringify(action);
  const [said, setSaid] = useState<{ asked: string; judgement: Judgement<Catan> } | null>(null);
  useEffect(() => {
    if (!asked || !canAct) return;
    let wanted = true;
    void check(JSON.parse(asked) as Action).then((judgement) => {
      if (wanted && judgement) setSaid({ asked, judgement });
    });
    return () => {
      wanted = false;
    };
  }, [asked, check, canAct, update.revision]);
  return { judgement: asked ? said?.judgement : undefined, fresh: said?.asked === asked };
}

/** Gives a function that plays several actions, each once the one before it has been shown. They lapse with the turn. */
export function useSequence({ act, canAct, update: { revision } }: Isle, turn: string) {
  const [due, setDue] = useUntil<{ actions: Action[]; after: number }>(turn, { actions: [], after: 0 });
  useEffect(() => {
    const [next, ...rest] = due.actions;
    if (!next || !canAct || revision <= due.after) return;
    setDue({ actions: rest, after: revision });
    void act(next).then((taken) => {
      if (!taken) setDue({ actions: [], after: 0 });
    });
  }, [due, setDue, act, canAct, revision]);
  return (actions: Action[]) => {
    setDue({ actions, after: -1 });
  };
}

const lingerMs = 2600;

/** Keeps the latest value that is not null for a moment, so that it can be read. */
export function useLingering<T>(value: T | null): T | null {
  const [seen, setSeen] = useState(value);
  const [shown, setShown] = useState<T | null>(null);
  if (value !== seen) {
    setSeen(value);
    if (value !== null) setShown(value);
  }
  useEffect(() => {
    const timer = setTimeout(() => {
      setShown(null);
    }, lingerMs);
    return () => {
      clearTimeout(timer);
    };
  }, [shown]);
  return shown;
}

/** By how much a count has just changed, or 0. Changes in one direction that follow closely are added up. */
export function useChange(count: number): number {
  const [last, setLast] = useState({ count, change: 0 });
  if (count !== last.count) {
    const step = count - last.count;
    setLast({ count, change: step * last.change > 0 ? last.change + step : step });
  }
  useEffect(() => {
    if (last.change === 0) return;
    const timer = setTimeout(() => {
      setLast({ ...last, change: 0 });
    }, lingerMs);
    return () => {
      clearTimeout(timer);
    };
  }, [last]);
  return last.change;
}
