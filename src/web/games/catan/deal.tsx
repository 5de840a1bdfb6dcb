// Terms laid out on felt, and the cards that can be added to them.
import { Button, classes, Icon } from "../../parts";
import { CardButton, counted, Pile } from "./cards";
import { added, putIn } from "./counts";
import { type Board, firstReason, type Isle, ownHand, type Side, type Terms, type Trading } from "./types";

interface DealProps {
  board: Board;
  terms: Terms;
  /** Whether they are the reader's own terms, and not a rival's. */
  own: boolean;
  small?: boolean;
  /** With this, a tap takes a card back. */
  onChange?: (terms: Terms) => void;
}

function DealSide({ board, terms, own, side, onChange }: DealProps & { side: Side }) {
  const { labels } = board;
  const heading = own ? labels[`you_${side}`] : labels[side === "give" ? "gives" : "wants"];
  const piles = [
    ...board.resources
      .map(({ id, name }, kind) => ({
        face: `card_${id}`,
        name,
        count: terms[side][kind],
        without: { ...terms, [side]: added(terms[side], kind, -1) },
      }))
      .filter(({ count }) => count !== 0),
    ...(terms.any === side
      ? [{ face: "any", name: labels.any_card, count: undefined, without: { ...terms, any: undefined } }]
      : []),
  ];
  return (
    <div className="isle-deal-side" role="group" aria-label={heading} data-side={side}>
      <span className="isle-deal-heading" aria-hidden="true">
        {heading}
      </span>
      <div>
        {piles.map(({ face, name, count, without }) =>
          onChange ? (
            <CardButton
              key={face}
              face={face}
              count={count}
              aria-label={`${counted(name, count ?? 1)}. ${labels.take_one_back}`}
              title={labels.take_one_back}
              onClick={() => {
                onChange(without);
              }}
            />
          ) : (
            <Pile key={face} face={face} name={name} count={count} />
          ),
        )}
        {piles.length === 0 && <span className="isle-vacant" />}
      </div>
    </div>
  );
}

export function Deal(props: DealProps) {
  return (
    <div className={classes("isle-deal", props.small && "small")}>
      <DealSide {...props} side="give" />
      <Icon name="exchange" />
      <DealSide {...props} side="get" />
    </div>
  );
}

interface EditorProps {
  play: Isle;
  terms: Terms;
  /** An offer has the bank's rates, and "any card" if there are rivals to name it. A counter has neither. */
  trading?: Trading;
  onChange: (terms: Terms) => void;
}

function Palette({ play, terms, trading, side, onChange }: EditorProps & { side: Side }) {
  const { labels, resources, supply } = play.board;
  const gives = side === "give";
  const left = (kind: number) =>
    ((gives ? ownHand(play)?.cards : supply)?.[kind] ?? 0) - (terms[side][kind] ?? 0);
  const hasAny = trading !== undefined && trading.rivals.length > 0;
  return (
    <div role="group" aria-label={labels[`add_${side}`]}>
      <small aria-hidden="true">{labels[`add_${side}`]}</small>
      <div className="isle-palette">
        {resources.map(({ id, name }, kind) => (
          <CardButton
            key={id}
            face={`card_${id}`}
            count={gives ? left(kind) : undefined}
            aria-label={gives ? counted(name, left(kind)) : name}
            data-add={`${side} ${id}`}
            disabled={left(kind) <= 0 && labels[gives ? "no_more_in_hand" : "no_more_in_game"]}
            onClick={() => {
              onChange(putIn(terms, side, kind, 1));
            }}
          />
        ))}
        {hasAny && (
          <CardButton
            face="any"
            aria-label={labels.any_card}
            title={labels.any_card_help}
            data-add={`${side} any`}
            disabled={firstReason(terms.any && labels.one_open_card)}
            onClick={() => {
              onChange({ ...terms, any: side });
            }}
          />
        )}
      </div>
      {gives && trading && (
        <div className="isle-palette isle-rates">
          {trading.rates.map(({ cards, harbor, label, text }, kind) => {
            const toNextLot = cards - ((terms.give[kind] ?? 0) % cards);
            return (
              <Button
                key={kind}
                kind="quiet"
                className={classes(harbor && "harbor")}
                aria-label={`${label}. ${text}`}
                title={text}
                data-rate={resources[kind]?.id}
                disabled={toNextLot > left(kind) && text}
                onClick={() => {
                  onChange(putIn(terms, "give", kind, toNextLot));
                }}
              >
                <span>{label}</span>
              </Button>
            );
          })}
          {hasAny && <Icon name="bank" />}
        </div>
      )}
    </div>
  );
}

export function DealEditor(props: EditorProps) {
  return (
    <>
      <Deal board={props.play.board} terms={props.terms} own onChange={props.onChange} />
      <Palette {...props} side="give" />
      <Palette {...props} side="get" />
    </>
  );
}
