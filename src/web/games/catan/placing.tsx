// Choosing a place: one tap picks it and shows what it brings, and a second tap or the button confirms.
import { Avatar, Button, classes, IconButton, seatOf } from "../../parts";
import { ActionCard } from "./action_card";
import { useCheck, useHint, useUntil } from "./hooks";
import { art } from "./art";
import { type Place, placeId, placingVerbs, sitesOf, stepFrom } from "./island/places";
import { type Action, controlsOf, firstReason, hinted, type Isle, type Label } from "./types";

export interface Placing {
  /** What is being placed, if anything. */
  verb: string | undefined;
  /** It was chosen freely, and can be backed out of. */
  optional: boolean;
  /** The legal places of the verb, or without one, of all that can be bought. */
  sites: Place[];
  picked: Place | undefined;
  /** Under the mouse. */
  pointed: Place | undefined;
  /** What confirming would play. Undefined while a victim is still to be chosen. */
  action: Action | undefined;
  begin: (verb: string | undefined) => void;
  pick: (site: Place | undefined) => void;
  point: (site: Place | undefined) => void;
  /** Picks a site, or confirms the one that is picked. */
  choose: (site: Place) => void;
  rob: (victim: number) => void;
}

const verbOfPrompt: Record<string, string> = {
  settle: "build_settlement",
  road: "build_road",
  robber: "move_robber",
};

export function usePlacing(play: Isle): Placing {
  const { revision, asked } = play.update;
  const [held, hold] = useUntil<{ verb?: string; id?: string; victim?: number | null }>(revision, {});
  const [pointedId, setPointedId] = useUntil<string | undefined>(revision, undefined);
  useHint(play, (action) => {
    const places = placingVerbs.includes(action.type);
    hold(places ? { verb: action.type, id: placeId(action), victim: action.victim } : {});
  });
  const due = verbOfPrompt[asked?.prompt ?? ""];
  const verb = asked ? (due ?? held.verb) : undefined;
  const sites = sitesOf(play, verb ? [verb] : placingVerbs);
  const picked = sites.find(({ id }) => id === held.id);
  const action = picked?.actions.find(({ victim }) => picked.actions.length === 1 || victim === held.victim);
  const pick = (site: Place | undefined) => {
    if (site?.id !== held.id) hold({ verb: site?.actions[0]?.type ?? verb, id: site?.id });
  };
  return {
    verb,
    optional: due === undefined,
    sites,
    picked,
    pointed: sites.find(({ id }) => id === pointedId),
    action,
    begin: (chosen) => {
      hold({ verb: chosen });
    },
    pick,
    point: (site) => {
      if (site?.id !== pointedId) setPointedId(site?.id);
    },
    choose: (site) => {
      if (site.id !== held.id) pick(site);
      else if (action && play.canAct) void play.act(action);
    },
    rob: (victim) => {
      hold({ ...held, victim });
    },
  };
}

/** Each hex that a corner gathers from, with its number and pips. */
function Yields({ play: { board, update }, corner }: { play: Isle; corner: string }) {
  const hexes =
    board.corners.find(({ id }) => id === corner)?.hexes.flatMap((at) => board.hexes[at] ?? []) ?? [];
  return (
    <div className="isle-yields" aria-hidden="true">
      {hexes.map(({ at, resource, number, pips }) => (
        <span
          key={String(at)}
          className={classes(pips === 5 && "rich", String(at) === String(update.state.robber) && "blocked")}
        >
          <img src={art(`icon_${resource ?? "desert"}`)} alt="" />
          {resource && (
            <b>
              {number}
              <i>{"•".repeat(pips)}</i>
            </b>
          )}
        </span>
      ))}
    </div>
  );
}

function Victims({ play, placing }: { play: Isle; placing: Placing }) {
  const seats = placing.picked?.actions.flatMap(({ victim }) => victim ?? []) ?? [];
  const hint = hinted(play, "move_robber");
  return (
    <div className="isle-victims" role="group" aria-label={play.board.labels.whom_to_rob}>
      {seats.map((seat) => (
        <Button
          key={seat}
          className={classes(hint?.victim === seat && placeId(hint) === placing.picked?.id && "isle-hinted")}
          data-victim={seat}
          aria-pressed={placing.action?.victim === seat}
          onClick={() => {
            placing.rob(seat);
          }}
        >
          <Avatar look={seatOf(play.room, seat)} />
          <span>
            <bdi>{seatOf(play.room, seat).name}</bdi>
            <small>{controlsOf(play)?.robber?.victims[seat]?.worth}</small>
          </span>
        </Button>
      ))}
    </div>
  );
}

function confirmLabel(play: Isle, { verb, picked, action }: Placing): string {
  const { labels } = play.board;
  if (verb !== "move_robber") return labels[verb as Label];
  if (picked && !action) return labels.whom_to_rob;
  const stays = picked?.id === String(play.update.state.robber);
  return (
    controlsOf(play)?.robber?.victims[action?.victim ?? -1]?.label ??
    labels[stays ? "leave_robber" : "move_robber"]
  );
}

export function PlacingCard({ play, placing }: { play: Isle; placing: Placing }) {
  const { labels, purchases } = play.board;
  const { prompt } = play.update.page;
  const { verb = "", optional, sites, picked, action } = placing;
  const shown = picked ?? placing.pointed;
  const first = shown?.actions[0];
  const road = useCheck(play, first?.edge ? first : null);
  const purchase = optional ? purchases.find((each) => each.verb === verb) : undefined;
  const instruction = purchase ? labels[verb.replace("build", "choose") as Label] : prompt.instruction;
  const lines = [
    ...(shown?.lines ?? []),
    ...(road.fresh && road.judgement ? [road.judgement.notes.text] : []),
  ];
  const back = optional
    ? () => {
        placing.begin(undefined);
      }
    : undefined;
  const stepper = (steps: number, icon: "previous" | "next") => (
    <IconButton
      kind="plain"
      icon={icon}
      label={labels[`${icon}_place`]}
      data-first={steps > 0 || undefined}
      onClick={() => {
        placing.pick(stepFrom(sites, picked, steps));
      }}
    />
  );
  const robs = picked?.actions.some(({ victim }) => typeof victim === "number");
  return (
    <ActionCard
      play={play}
      seat={prompt.seat}
      title={purchase?.name ?? prompt.status}
      detail={
        shown ? (
          <>
            <span className={classes(first?.corner && "unseen")}>
              {shown.name}
              {" · "}
            </span>
            {lines.join(" · ")}
          </>
        ) : (
          purchase?.price
        )
      }
      onBack={back}
      buttons={
        <>
          {back && <IconButton kind="plain" icon="close" label={labels.cancel} onClick={back} />}
          {stepper(-1, "previous")}
          {stepper(1, "next")}
          <Button
            kind="main"
            data-move="place"
            disabled={firstReason(!picked && labels.no_place, !action && labels.whom_to_rob, play.whyNot)}
            onClick={() => {
              if (action) void play.act(action);
            }}
          >
            {confirmLabel(play, placing)}
          </Button>
        </>
      }
    >
      {first?.corner && <Yields play={play} corner={first.corner} />}
      {robs && <Victims play={play} placing={placing} />}
      {!first?.corner && !robs && (
        <p className="isle-instruction" aria-live="polite">
          {instruction}
        </p>
      )}
    </ActionCard>
  );
}
