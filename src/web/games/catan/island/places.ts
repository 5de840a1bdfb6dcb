// The places that can be chosen, or looked at.
import { type Point, seatOf } from "../../../parts";
import { berthOf, cornerPoint, distance, edgePoint, hexPoint } from "./geometry";
import { type Action, controlsOf, type Isle } from "../types";

export interface Place extends Point {
  id: string;
  name: string;
  /** More about it, a line each. */
  lines: string[];
  /** What can be done here: one action, or one for each victim. */
  actions: Action[];
}

export const placingVerbs = ["build_road", "build_settlement", "build_city", "move_robber"];

export function placeId({ edge, corner, hex }: Action): string {
  return edge ?? corner ?? String(hex);
}

function inReadingOrder(places: Place[]): Place[] {
  return places.sort((a, b) => Math.round(a.y - b.y) || a.x - b.x);
}

function wordsFor(play: Isle, { type, edge, corner, hex }: Action): Omit<Place, "id" | "actions"> {
  const { edges, corners, hexes } = play.board;
  if (edge) return { ...edgePoint(edge), name: edges.find(({ id }) => id === edge)?.name ?? "", lines: [] };
  if (hex) {
    const at = hexes.findIndex((each) => String(each.at) === String(hex));
    return {
      ...hexPoint(hex),
      name: hexes[at]?.name ?? "",
      lines: [controlsOf(play)?.robber?.targets[at] ?? ""],
    };
  }
  const found = corners.find(({ id }) => id === corner);
  const lines = found ? [type === "build_city" ? found.city : found.settlement, found.harbor] : [];
  return { ...cornerPoint(corner ?? ""), name: found?.name ?? "", lines: lines.filter(Boolean) };
}

/** Where the legal actions of these verbs would put something. */
export function sitesOf(play: Isle, verbs: string[]): Place[] {
  const sites = new Map<string, Place>();
  for (const action of play.update.actions.filter(({ type }) => verbs.includes(type))) {
    const id = placeId(action);
    const site = sites.get(id) ?? { id, ...wordsFor(play, action), actions: [] };
    site.actions.push(action);
    sites.set(id, site);
  }
  return inReadingOrder([...sites.values()]);
}

/** The names of the pieces within reach of a point, a line for each seat that has any. */
function piecesNear({ board, room, update: { state } }: Isle, point: Point, reach: number): string[] {
  const nameOf = (kind: string) => board.purchases.find(({ verb }) => verb === `build_${kind}`)?.name ?? "";
  const pieces = [
    ...Object.entries(state.buildings).map(([id, piece]) => ({ ...piece, at: cornerPoint(id) })),
    ...Object.entries(state.roads).map(([id, owner]) => ({ owner, kind: "road", at: edgePoint(id) })),
  ].filter(({ at }) => distance(at, point) < reach);
  return room.setup.seats.flatMap((_, seat) => {
    const own = pieces.filter(({ owner }) => owner === seat).map(({ kind }) => nameOf(kind));
    return own.length > 0 ? `${seatOf(room, seat).name}: ${own.join(", ")}` : [];
  });
}

/** Every hex and harbor, with the pieces at it. */
export function sightsOf(play: Isle): Place[] {
  const { board, update } = play;
  const hexes = board.hexes.map(({ at, name, text, resource }) => {
    const blocked = resource && String(at) === String(update.state.robber) ? [board.labels.blocked] : [];
    const lines = [text, ...blocked, ...piecesNear(play, hexPoint(at), 101)];
    return { ...hexPoint(at), id: String(at), name, lines, actions: [] };
  });
  const harbors = board.harbors.map((harbor) => {
    const shore = board.edges.find(({ id }) => id === harbor.edge)?.name ?? "";
    const lines = [harbor.text, shore, ...piecesNear(play, edgePoint(harbor.edge), 51)];
    return { ...berthOf(board, harbor), id: harbor.edge, name: harbor.name, lines, actions: [] };
  });
  return [...hexes, ...inReadingOrder(harbors)];
}

/** The place so many steps on from one, round the list. */
export function stepFrom(places: Place[], from: Place | undefined, steps: number): Place | undefined {
  const at = places.findIndex(({ id }) => id === from?.id);
  return places.at(at < 0 ? Math.min(steps, 0) : (at + steps) % places.length);
}

/** Whether it is a hex or a harbor, and not a spot for a piece. */
export function isWide({ actions: [action] }: Place): boolean {
  return !action || action.hex !== undefined;
}
