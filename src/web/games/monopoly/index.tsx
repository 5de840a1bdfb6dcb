import { Button, Layout, SeatChip } from "../../parts";
import type { GameView, Play } from "../contract";

function View({ play }: { play: Play }) {
  return (
    <Layout
      seats={play.room.setup.seats.map((_, seat) => (
        <SeatChip key={seat} play={play} seat={seat} />
      ))}
      board={null}
      action={play.update.actions.slice(0, 3).map((action, at) => (
        <Button key={at} disabled={play.whyNot} onClick={() => void play.act(action)}>
          {action.type}
        </Button>
      ))}
    />
  );
}

export const game: GameView = { View, switches: ["mute_bots"] };
