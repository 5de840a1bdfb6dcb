// What the frame and a game's view know of each other.
import type { ComponentType } from "react";

import type { Hint, Judgement, Room, Shapes, Update, Waiting } from "../net/protocol";

/** A move that the board shows: one of a hint's, or one that the coach speaks of. */
export interface Mark<G extends Shapes = Shapes> {
  action: G["action"];
  tone: "best" | "other" | "better" | "played";
  /** A hint's moves count from 1. */
  rank?: number;
  /** Of winning, from 0 to 1. */
  chance?: number;
}

export interface Play<G extends Shapes = Shapes> {
  board: G["board"];
  /**
   * The update that is on show, for about its `seconds`. Some are skipped while the page catches up, so draw
   * from `state` and `page`, and use `events` only for flourishes. Once the host holds this seat's early answer,
   * `actions` is empty and `asked` is null.
   */
  update: Update<G>;
  room: Room;
  /** Null while the page is behind the host, and in a replay. */
  waiting: Waiting<G> | null;
  /** This person's seat: the one that is asked, if they have several. Null for a watcher and in a replay. */
  seat: number | null;
  /** Every hand is in sight, and nothing can be done. */
  replay: boolean;
  /** Dice are in the air. The update that has their result is held back until they land. */
  rolling: boolean;
  /** Whether a move can be sent now. It says nothing of whose move it is: an offer's maker may act unasked. */
  canAct: boolean;
  /** Null if `canAct`, and otherwise the reason, for a Button's `disabled`. */
  whyNot: string | null;
  /** For the open question. The frame lists its moves, and the view sets up its `action`. */
  hint: Hint<G> | null;
  marks: Mark<G>[];
  /** Gives whether the host took it. The frame shows a refusal. These functions never change, and never throw. */
  act: (action: G["action"]) => Promise<boolean>;
  /** Plays nothing. Null if the host could not be asked. */
  check: (action: G["action"]) => Promise<Judgement<G> | null>;
  /** Null if it was refused, or if the question closed first. */
  ask: (question: G["question"]) => Promise<G["answer"] | null>;
  /** Has the host bid up to this in the running auction. 0 cancels. */
  order: (limit: number) => Promise<boolean>;
  /** Asks for `hint`, if `room.settings.hints` allows. The frame has a button for it. */
  askHint: () => void;
}

/** What games/ID/index.tsx exports as `game`. */
export interface GameView<G extends Shapes = Shapes> {
  /** It renders a Layout, and any Sheets of its own. It is made anew for each game. */
  View: ComponentType<{ play: Play<G> }>;
  /** The switches that the menu offers for one's seat. */
  switches: ("mute_bots" | "auto_decline")[];
}
