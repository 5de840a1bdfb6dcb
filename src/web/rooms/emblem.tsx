import { picture } from "../parts";

const emblems: Record<string, string[]> = {
  monopoly: ["art/gate"],
  catan: ["art/island/card_lumber", "art/island/card_grain", "art/island/card_wool"],
};

export function GameEmblem({ game }: { game: string }) {
  return (
    <span className="game-emblem">
      {emblems[game]?.map((name) => (
        <img key={name} src={picture(name)} alt="" />
      ))}
    </span>
  );
}
