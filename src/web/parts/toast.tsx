import { useSyncExternalStore } from "react";

import { Watched } from "../net/watched";

const shown = new Watched({ text: "", count: 0 });
let timer: number | undefined;

/** Shows a short notice, and has a screen reader speak it. */
export function say(text: string) {
  const count = shown.get().count + 1;
  shown.set({ text, count });
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      shown.set({ text: "", count });
    },
    Math.min(2_500 + 45 * text.length, 8_000),
  );
}

/** An open Sheet has its own, since it hides the rest of the page from view and from screen readers. */
export function Toast() {
  const { text, count } = useSyncExternalStore(shown.watch, shown.get);
  return (
    <div className="toast" role="status">
      {text && <p key={count}>{text}</p>}
    </div>
  );
}
