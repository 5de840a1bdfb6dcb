import type { Update } from "./protocol";

// A page that is this late shows each update for half its time, or for none.
const hurryMs = 4_000;
const skipMs = 8_000;
const throwMs = 1_300;
const throwShare = 0.75;

/** How much of an update's time its dice are in the air, at the table's speed in percent. */
export function throwingMs(updateMs: number, speed: number): number {
  return Math.min(updateMs * throwShare, (throwMs * 100) / (speed || 100));
}

/** Shows each update for its `seconds`, and holds a throw's result back while the big screen's dice tumble. */
export class Pacer {
  /** The table's, in percent. */
  speed = 100;

  private queue: { update: Update; came: number }[] = [];
  private until = 0;
  /** How long the first update of the queue is held back for its dice. */
  private thrownMs = 0;
  private timer: number | undefined;

  constructor(private readonly show: (due: Update[], rolling: boolean) => void) {}

  get unshown(): Update[] {
    return this.queue.map(({ update }) => update);
  }

  add(update: Update) {
    if (update.restart) this.clear();
    this.queue.push({ update, came: performance.now() });
    // Waiting a moment lets a burst of updates be drawn once.
    this.pumpIn(0);
  }

  /** The player has moved, and so has seen enough of what is on show. */
  cutShort() {
    if (this.thrownMs === 0) this.until = 0;
  }

  clear() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
    this.until = this.thrownMs = 0;
  }

  private pumpIn(ms: number) {
    if (ms === 0 && this.timer !== undefined && !document.hidden) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.pump();
    }, ms);
  }

  private pump() {
    this.timer = undefined;
    const now = performance.now();
    const due: Update[] = [];
    for (let next = this.queue[0]; next; next = this.queue[0]) {
      const late = now - next.came;
      const pace = document.hidden || late > skipMs ? 0 : late > hurryMs ? 0.5 : 1;
      if (pace > 0 && now < this.until) {
        this.pumpIn(Math.ceil(this.until - now));
        break;
      }
      const ms = next.update.seconds * 1000 * pace;
      if (ms > 0 && this.thrownMs === 0 && next.update.events.some(({ type }) => type === "rolled")) {
        this.thrownMs = throwingMs(ms, this.speed);
        this.until = now + this.thrownMs;
        continue;
      }
      this.until = now + ms - this.thrownMs;
      this.thrownMs = 0;
      due.push(next.update);
      this.queue.shift();
    }
    this.show(due, this.thrownMs > 0);
  }
}
