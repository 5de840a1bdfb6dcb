// Questions that the view puts to the host while a player makes up their mind.
import { useEffect, useRef, useState } from "react";

import type { Judgement } from "../../net/protocol";
import { say } from "../../parts";
import { useTable } from "./context";
import type { Action, Answer, Quay } from "./shapes";

/** The host's verdict on an action. While a new one is on its way, the last one's notes stay, without its refusal. */
export function useJudgement(action: Action | null): Judgement<Quay> | null {
  const { check, canAct, update } = useTable();
  const { revision } = update;
  const asked = action && JSON.stringify(action);
  const [last, setLast] = useState<{ asked: string; revision: number; judgement: Judgement<Quay> } | null>(
    null,
  );
  useEffect(() => {
    if (!canAct || asked === null) return;
    let wanted = true;
    void check(JSON.parse(asked) as Action).then((judgement) => {
      if (wanted && judgement) setLast({ asked, revision, judgement });
    });
    return () => {
      wanted = false;
    };
  }, [check, canAct, asked, revision]);
  return (
    last &&
    (last.asked === asked && last.revision === revision
      ? last.judgement
      : { ...last.judgement, refusal: null })
  );
}

const settleMs = 200;

/** The host's plan for raising `wanted`, and a way to play it, one step to a revision. */
export function useRaising(wanted: number): { answer: Answer | null; running: boolean; run: () => void } {
  const { ask, act, canAct, update } = useTable();
  const { revision } = update;
  const [known, setKnown] = useState<{ revision: number; wanted: number; answer: Answer } | null>(null);
  const [steps, setSteps] = useState<Action[]>([]);
  const playedAt = useRef(-1);
  const running = steps.length > 0;
  const answer = known?.revision === revision && known.wanted === wanted ? known.answer : null;

  useEffect(() => {
    if (!canAct || running) return;
    const timer = setTimeout(() => {
      void ask({ raise: wanted }).then((given) => {
        if (given) setKnown({ revision, wanted, answer: given });
      });
    }, settleMs);
    return () => clearTimeout(timer);
  }, [ask, canAct, running, revision, wanted]);

  useEffect(() => {
    const [step, ...rest] = steps;
    if (!step || !canAct || playedAt.current === revision) return;
    playedAt.current = revision;
    setSteps(rest);
    void act(step).then((taken) => {
      if (taken) return;
      playedAt.current = -1;
      setSteps([]);
    });
  }, [act, canAct, revision, steps]);

  const run = async () => {
    const given = answer ?? (await ask({ raise: wanted }));
    if (given?.plan?.length === 0) say(given.text);
    setSteps(given?.plan ?? []);
  };
  return { answer, running, run: () => void run() };
}
