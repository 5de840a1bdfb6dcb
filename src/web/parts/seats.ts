import type { Person, Room, SeatColor, SeatSetup, Shapes } from "../net/protocol";

/** Okabe and Ito's palette, as in src/scene/seat_look.cpp. The class `seat-orange` sets `--seat` to the first. */
export const seatColors: Record<SeatColor, string> = {
  orange: "#E69F00",
  sky: "#56B4E9",
  green: "#009E73",
  pink: "#CC79A7",
  yellow: "#F0E442",
  red: "#D55E00",
};

/** For each colour, an SVG path round the origin, with a radius of about 1. */
export const seatSymbols: Record<SeatColor, string> = {
  orange: "M-.85 0a.85 .85 0 1 0 1.7 0a.85 .85 0 1 0-1.7 0Z",
  sky: "M0-.9L1 .8H-1Z",
  green: "M-.74-.74H.74V.74H-.74Z",
  pink: "M0-1.1L.85 0L0 1.1L-.85 0Z",
  yellow: "M0-1.15L.29-.4L1.09-.36L.48 .15L.68 .93L0 .5L-.68 .93L-.48 .15L-1.09-.36L-.29-.4Z",
  red: "M0 .9L-1-.8H1Z",
};

const nobody: SeatSetup = { name: "", level: "human", color: "orange", token: "lighthouse" };

export function seatOf(room: Room, seat: number): SeatSetup {
  return room.setup.seats[seat] ?? nobody;
}

/** In a partner's part, the state's `turn` still names the roller. */
export function turnIn({ turn, partner, partners_part }: Shapes["state"]): number {
  return partners_part ? (partner ?? turn) : turn;
}

export function holderOf(room: Room, seat: number): Person | undefined {
  return room.people.find((person) => person.seats.includes(seat));
}

export function selfIn(room: Room): Person | undefined {
  return room.people.find((person) => person.id === room.you);
}

export function isOpen(room: Room, seat: number): boolean {
  return seatOf(room, seat).level === "human" && !holderOf(room, seat);
}
