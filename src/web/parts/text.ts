// The page's own words. tools/messages.py gathers them, so each must be one literal in double quotes.

type Values = Record<string, string | number>;

const numbers = new Intl.NumberFormat("en-US");
const rightToLeft = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name that is written from right to left from reordering the sentence round it. */
export function isolated(text: string): string {
  return rightToLeft.test(text) ? `\u2068${text}\u2069` : text;
}

function filled(sentence: string, values: Values): string {
  return sentence.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? numbers.format(value) : isolated(value);
  });
}

/** A whole sentence, with each {name} filled in. */
export function t(english: string, values: Values = {}): string {
  return filled(english, values);
}

/** The same, in the form that suits {count}. */
export function tn(one: string, many: string, count: number, values: Values = {}): string {
  return filled(count === 1 ? one : many, { count, ...values });
}

export function dollars(amount: number): string {
  return `${amount < 0 ? "−" : ""}$${numbers.format(Math.abs(amount))}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Such as "1:05". */
export function clockFace(seconds: number): string {
  return `${String(Math.floor(seconds / 60))}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Such as "Ada, Bo, and Cy". */
export function listed(names: string[]): string {
  return new Intl.ListFormat("en-US").format(names.map(isolated));
}

/** One of the host's sentences, with the names in it isolated. */
export function withNames(text: string, people: { name: string }[]): string {
  return people.reduce((whole, { name }) => whole.replaceAll(name, () => isolated(name)), text);
}
