import { useMemo } from "react";

import type { Mark, Play } from "../games/contract";
import type { Hint, Room, Shapes, Update } from "../net/protocol";
import type { Table, TableState } from "../net/table";
import { selfIn, turnIn } from "../parts/seats";
import { t } from "../parts/text";

export interface InPlay extends TableState {
  room: Room;
  game: { first: number; board: Shapes["board"] };
  update: Update;
}

/** A question that is put to everyone stays open while the others' answers are shown. */
function hasMovedOn({ update, unshown }: InPlay): boolean {
  return unshown.some(({ asked }) => !asked || asked.prompt !== update.asked?.prompt);
}

/** What this person's question is called. Null if there is none, or if the host has answered it for them. */
export function signOf({ update: { asked, state: shown }, room }: Play, state: InPlay): string | null {
  if (!asked || room.stand_ins.includes(asked.seat) || (!state.sent && hasMovedOn(state))) return null;
  return asked.seat === turnIn(shown) ? t("Your turn") : t("Your answer");
}

function refusalOfMoves(state: InPlay): string | null {
  const { standing, trouble, room, sent } = state;
  if (selfIn(room)?.seats.length === 0) return t("You are only watching.");
  if (standing !== "open") return t("The host cannot be reached.");
  if (trouble) return trouble;
  if (room.phase === "over") return t("The game is over.");
  if (room.settings.paused) return t("The game is paused.");
  return sent || hasMovedOn(state) ? t("Wait a moment.") : null;
}

function marksOf(hint: Hint | null): Mark[] {
  return (hint?.moves ?? []).map(({ action, chance }, at) => ({
    action,
    tone: at === 0 ? "best" : "other",
    rank: at + 1,
    chance,
  }));
}

export function usePlay(table: Table, state: InPlay): Play {
  const {
    game: { board },
    room,
    rolling,
    hint,
    update: told,
    waiting: latest,
  } = state;
  const answered =
    told.asked !== null &&
    latest !== null &&
    latest.revision >= told.revision &&
    latest.answered.includes(told.asked.seat);
  const update = useMemo(() => (answered ? { ...told, actions: [], asked: null } : told), [told, answered]);
  const waiting = latest?.revision === told.revision ? latest : null;
  const whyNot = refusalOfMoves(state);
  return useMemo(() => {
    const { act, check, ask, order, askHint } = table;
    const seat = update.asked?.seat ?? selfIn(room)?.seats[0] ?? null;
    const moves = { canAct: whyNot === null, whyNot, act, check, ask, order, askHint };
    return {
      board,
      update,
      room,
      waiting,
      seat,
      replay: false,
      rolling,
      hint: update.asked ? hint : null,
      marks: update.asked ? marksOf(hint) : [],
      ...moves,
    };
  }, [table, board, update, room, waiting, rolling, hint, whyNot]);
}
