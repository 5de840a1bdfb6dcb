import type { Room } from "../net/protocol";
import { AdviceRow, t } from "../parts";
import { withNames } from "../parts/text";
import { type Lesson, marksOf, signed, swingOf } from "./report";

/** What the coach says of the move that comes next in the replay. */
export function LessonCard({ lesson, room }: { lesson: Lesson; room: Room }) {
  const { verdict, loss, better, played, why } = lesson;
  const { seats } = room.setup;
  const words = (tone: string) => {
    if (tone === "played") return t("Played: {move}", { move: played.text });
    return loss > 0 ? t("Better: {move}", { move: better.text }) : better.text;
  };
  return (
    <div className="advice lesson">
      <div className="advice-head">
        <h2>
          {verdict} {loss > 0 && <span className="loss">{signed(swingOf(lesson))}</span>}
        </h2>
        <small>{t("Chance of winning")}</small>
      </div>
      <ul>
        {marksOf(lesson).map((mark) => (
          <li key={mark.tone}>
            <AdviceRow mark={mark}>{withNames(words(mark.tone), seats)}</AdviceRow>
          </li>
        ))}
      </ul>
      {why && <p>{withNames(why, seats)}</p>}
    </div>
  );
}
