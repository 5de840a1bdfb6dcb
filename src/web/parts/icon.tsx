// The glyphs of Font Awesome 4, as in src/ui/style.hpp.
// prettier-ignore
const glyphs = {
  arrow: 0xf061, backward: 0xf04a, bank: 0xf19c, bolt: 0xf0e7, bot: 0xf2db, card: 0xf24d, chart: 0xf201,
  chat: 0xf075, check: 0xf00c, clock: 0xf017, close: 0xf00d, copy: 0xf0c5, deed: 0xf0f6, dice: 0xf1b2,
  download: 0xf019, exchange: 0xf0ec, eye: 0xf06e, fit: 0xf066, flag: 0xf024, forward: 0xf04e, gavel: 0xf0e3,
  help: 0xf059, hidden: 0xf070, hint: 0xf0eb, hourglass: 0xf252, house: 0xf015, key: 0xf084, leaf: 0xf06c,
  leave: 0xf08b, lock: 0xf023, log: 0xf0ca, menu: 0xf0c9, minus: 0xf068, money: 0xf0d6, next: 0xf054,
  offline: 0xf127, open: 0xf078, pause: 0xf04c, pencil: 0xf040, people: 0xf0c0, place: 0xf041, play: 0xf04b,
  plus: 0xf067, previous: 0xf053, question: 0xf128, repeat: 0xf01e, send: 0xf1d8, settings: 0xf013, share: 0xf1e0,
  shuffle: 0xf074, skip: 0xf051, star: 0xf005, step_back: 0xf048, trash: 0xf014, trophy: 0xf091, undo: 0xf0e2,
  warning: 0xf071, wrench: 0xf0ad, zoom_in: 0xf00e, zoom_out: 0xf010, link: 0xf0c1, shield: 0xf132,
};

export type IconName = keyof typeof glyphs;

/** It is hidden from screen readers, so put words beside it. */
export function Icon({ name }: { name: IconName }) {
  return <span className="icon" aria-hidden="true" data-glyph={String.fromCodePoint(glyphs[name])} />;
}
