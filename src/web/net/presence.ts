import { forgetTable, keepTable, keptTable } from "./kept";
import { Link, Refusal, refusalOf } from "./link";
import { type News, protocolVersion, type Room } from "./protocol";

/** "replaced" lasts until `connect`. "removed" and "refused" are for good. */
export type Standing = "connecting" | "open" | "replaced" | "removed" | "refused";

interface Listener {
  hear: (news: News) => void;
  stand: (standing: Standing, why?: string) => void;
}

const thisTab = Math.random().toString(36).slice(2);
const retryMs = [250, 500, 1_000, 2_000, 3_000];
const wakeProbeMs = 3_000;
const finalRefusals = ["bad_token", "no_table", "bad_protocol", "damaged"];

/** By table, the token of a first join that got no reply. Trying again with it takes no second seat. */
const proposed = new Map<string, string>();

function freshToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Joins as someone new, and keeps the token for a Presence. Gives the code, or a Refusal. */
export async function enrol(link: Link, code: string, who: { name?: string; watch?: true }) {
  const token = proposed.get(code) ?? freshToken();
  proposed.set(code, token);
  await link.request("join", { protocol: protocolVersion, table: code, new_token: token, ...who });
  proposed.delete(code);
  keepTable({ code, token, title: "", players: [], phase: "", seen: Date.now(), tab: thisTab });
  return code;
}

/** Keeps one person connected to a table, through lost links, a phone's sleep and the host's restarts. */
export class Presence {
  private link: Link | null = null;
  private standing: Standing = "connecting";
  private failures = 0;
  private timer: number | undefined;
  private readonly ended = new AbortController();

  constructor(
    private readonly code: string,
    private readonly token: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.ended;
    document.addEventListener("visibilitychange", this.wake, { signal });
    window.addEventListener("online", this.wake, { signal });
    window.addEventListener("pageshow", this.wake, { signal });
  }

  /** Takes the place over from any other tab. */
  connect() {
    this.hangUp();
    this.stand("connecting");
    this.remember({});
    const link = (this.link = new Link(this.code));
    link.onNews = (news) => {
      this.hear(news);
    };
    link.onClose = () => {
      this.retryLater();
    };
    link
      .request("join", { protocol: protocolVersion, table: this.code, token: this.token, view: "page" })
      .then(
        () => {
          this.failures = 0;
          this.stand("open");
        },
        (error: unknown) => {
          if (link === this.link) this.giveUpOrRetry(refusalOf(error));
        },
      );
  }

  request<Fields>(cmd: string, fields?: object): Promise<Fields> {
    return this.link && this.standing === "open" ? this.link.request(cmd, fields) : Link.unreachable();
  }

  end() {
    this.ended.abort();
    this.hangUp();
  }

  private readonly wake = () => {
    if (document.hidden) return;
    if (this.link) this.link.probe(wakeProbeMs);
    else if (this.standing === "connecting") this.retry();
  };

  private hear(news: News) {
    if (news.type === "replaced" || news.type === "removed") {
      if (news.type === "removed") forgetTable(this.code);
      this.hangUp();
      this.stand(news.type);
      return;
    }
    if (news.type === "room") this.rememberRoom(news);
    this.listener.hear(news);
  }

  private remember(more: object) {
    const kept = keptTable(this.code);
    if (kept?.token === this.token) keepTable({ ...kept, seen: Date.now(), tab: thisTab, ...more });
  }

  private rememberRoom({ title, phase, people }: Room) {
    this.remember({
      title,
      phase,
      players: people.filter(({ seats }) => seats.length > 0).map(({ name }) => name),
    });
  }

  private giveUpOrRetry(refusal: Refusal) {
    if (!finalRefusals.includes(refusal.code)) {
      this.retryLater();
      return;
    }
    // A host that was started on the wrong folder has no such table for now, so only a void token is dropped.
    if (refusal.code === "bad_token") forgetTable(this.code);
    this.hangUp();
    this.stand("refused", refusal.message);
  }

  private retryLater() {
    this.hangUp();
    this.stand("connecting");
    const ms = retryMs[Math.min(this.failures++, retryMs.length - 1)] ?? 0;
    this.timer = setTimeout(
      () => {
        this.retry();
      },
      ms * (1 + Math.random() / 4),
    );
  }

  /** Another tab may have taken over while this one had no link to be told on. */
  private retry() {
    const tab = keptTable(this.code)?.tab ?? thisTab;
    if (tab === thisTab) this.connect();
    else this.stand("replaced");
  }

  private hangUp() {
    clearTimeout(this.timer);
    this.link?.close();
    this.link = null;
  }

  private stand(standing: Standing, why?: string) {
    this.standing = standing;
    this.listener.stand(standing, why);
  }
}
