import { useSyncExternalStore } from "react";

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** The address of a picture of assets/art or assets/portraits, such as "art/island/icon_wool". */
export function picture(name: string): string {
  return `${name}.png`;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

const wide = matchMedia("(min-width: 900px)");

function watchWidth(changed: () => void) {
  wide.addEventListener("change", changed);
  return () => {
    wide.removeEventListener("change", changed);
  };
}

/** Whether the page has a laptop's layout. In a style sheet, that is `@media (min-width: 900px)`. */
export function useWide(): boolean {
  return useSyncExternalStore(watchWidth, () => wide.matches);
}
