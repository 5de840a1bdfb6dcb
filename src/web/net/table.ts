import { say } from "../parts/toast";
import { goTo } from "./code";
import { forgetTable } from "./kept";
import { refusalOf } from "./link";
import { extendedLog, type LogEntry } from "./log";
import { Pacer } from "./pacer";
import { Presence, type Standing } from "./presence";
import type { ChatLine, Coaching, Hint, Judgement, News, Room, Shapes, Update, Waiting } from "./protocol";
import { Watched } from "./watched";

export interface TableState {
  standing: Standing;
  /** Why the host refused to let this person back. */
  refusal: string | null;
  trouble: string | null;
  room: Room | null;
  /** `first` is its first revision, which tells it from the table's other games. */
  game: { first: number; board: Shapes["board"] } | null;
  update: Update | null;
  /** The updates that have come, and wait to be shown. */
  unshown: Update[];
  rolling: boolean;
  waiting: Waiting | null;
  /** A move that is sent. Once it is taken, what it does comes after the revision `after`. */
  sent: { seat: number | undefined; after: number } | null;
  hint: Hint | null;
  log: LogEntry[];
  chat: (ChatLine & { id: number })[];
  unread: number;
  /** Undefined until it has come, and null if the host could not make it. */
  review: unknown;
  /** By seat. */
  coached: Partial<Record<number, Coaching>>;
}

const noGame = {
  game: null,
  update: null,
  unshown: [],
  rolling: false,
  waiting: null,
  sent: null,
  hint: null,
  log: [],
  review: undefined,
  coached: {},
};
const chatLinesKept = 300;

/** One person's place at a table: all that the host has told them, and all that they can ask of it. */
export class Table extends Watched<TableState> {
  private readonly presence: Presence;
  private readonly pacer = new Pacer((due, rolling) => {
    this.show(due, rolling);
  });
  private latest = 0;
  private answer: ((answer: unknown) => void) | null = null;
  /** The lines from before the link was lost, which the host will send again. */
  private heard: ChatLine[] = [];
  private joins = 0;

  constructor(
    readonly code: string,
    token: string,
  ) {
    super({
      standing: "connecting",
      refusal: null,
      trouble: null,
      room: null,
      chat: [],
      unread: 0,
      ...noGame,
    });
    this.presence = new Presence(code, token, {
      hear: (news) => {
        this.hear(news);
      },
      stand: (standing, why) => {
        this.stand(standing, why);
      },
    });
  }

  connect() {
    this.presence.connect();
  }

  end() {
    this.presence.end();
    this.pacer.clear();
  }

  /** Gives the reply, or says why it was refused and gives null. */
  async send<Fields extends object>(cmd: string, fields?: object): Promise<Fields | null> {
    try {
      return await this.presence.request<Fields>(cmd, fields);
    } catch (error) {
      say(refusalOf(error).message);
      return null;
    }
  }

  /** Gives null for a refusal, and says nothing. */
  tryFor<Fields>(cmd: string, fields?: object): Promise<Fields | null> {
    return this.presence.request<Fields>(cmd, fields).catch(() => null);
  }

  /** For a request whose effect comes as news. */
  tell(cmd: string, fields?: object) {
    void this.send(cmd, fields);
  }

  /** Gives up the place for good, by `leave` or `close`. */
  async quit(cmd: "leave" | "close"): Promise<void> {
    if (!(await this.send(cmd))) return;
    forgetTable(this.code);
    goTo("");
  }

  readonly act = (action: Shapes["action"]) => this.move("act", { action });
  readonly undo = () => this.move("undo", {});
  readonly order = async (limit: number) => (await this.send("order", { limit })) !== null;
  readonly check = (action: Shapes["action"]) => this.tryFor<Judgement>("check", { action });

  readonly ask = (question: unknown) =>
    new Promise<unknown>((resolve) => {
      this.settleAnswer(null);
      this.answer = resolve;
      void this.send("ask", { question }).then((reply) => {
        if (!reply) resolve(null);
      });
    });

  readonly askHint = () => {
    // The host thinks about one thing at a time for each person.
    this.settleAnswer(null);
    this.tell("hint");
  };

  showHint(hint: Hint | null) {
    this.set({ hint });
  }

  private async move(cmd: string, fields: object): Promise<boolean> {
    const { update, sent } = this.get();
    if (!update || sent) return false;
    const seat = cmd === "act" ? update.asked?.seat : undefined;
    this.settleAnswer(null);
    this.pacer.cutShort();
    this.set({ sent: { seat, after: Infinity }, hint: null });
    const taken =
      (await this.send(cmd, {
        revision: update.revision,
        ...(seat !== undefined && { seat }),
        ...fields,
      })) !== null;
    this.set({ sent: taken ? { seat, after: this.latest } : null });
    return taken;
  }

  private settleAnswer(answer: unknown) {
    this.answer?.(answer);
    this.answer = null;
  }

  private stand(standing: Standing, why?: string) {
    this.settleAnswer(null);
    if (standing === "open") {
      ++this.joins;
      this.heard = [...this.get().chat];
    }
    this.set({ standing, refusal: why ?? null, trouble: null, sent: null });
  }

  private hear(news: News) {
    const { room, game, sent } = this.get();
    switch (news.type) {
      case "room":
        this.pacer.speed = news.settings.speed;
        if (news.games !== room?.games) this.pacer.clear();
        this.set({ room: news, ...(news.games !== room?.games && noGame) });
        break;
      case "game":
        if (news.revision !== game?.first)
          this.set({ ...noGame, game: { first: news.revision, board: news.board } });
        break;
      case "update":
        this.latest = news.revision;
        if (!news.asked) this.settleAnswer(null);
        this.pacer.add(news);
        if (this.get().unshown.length === 0) this.set({ unshown: this.pacer.unshown });
        break;
      case "waiting": {
        const isHeld = sent?.seat !== undefined && news.answered.includes(sent.seat);
        this.set({ waiting: { ...news, at: performance.now() }, ...(isHeld && { sent: null }) });
        break;
      }
      case "chat":
        this.hearChat(news);
        break;
      case "hint":
        if (!sent) this.showHint({ ...news, action: news.moves?.[0]?.action ?? null });
        break;
      case "answer":
        this.settleAnswer(news.answer);
        break;
      case "review":
        this.set({ review: news.review });
        break;
      case "coach":
        this.set({ coached: { ...this.get().coached, [news.seat]: news } });
        break;
      case "trouble":
        this.set({ trouble: news.text });
        break;
      default:
    }
  }

  private hearChat(line: ChatLine) {
    const known = line.past
      ? this.heard.findIndex(({ person, text }) => person === line.person && text === line.text)
      : -1;
    if (known >= 0) {
      this.heard.splice(0, known + 1);
      return;
    }
    const { chat, unread, room } = this.get();
    const isNews = line.person !== null && line.person !== room?.you && (!line.past || this.joins > 1);
    this.set({
      chat: [...chat.slice(-chatLinesKept), { ...line, id: (chat.at(-1)?.id ?? 0) + 1 }],
      unread: unread + Number(isNews),
    });
  }

  private show(due: Update[], rolling: boolean) {
    let { update, log, hint, sent } = this.get();
    for (update of due) {
      log = extendedLog(update.restart ? [] : log, update.log);
      if (!update.asked || update.undone !== undefined) hint = null;
      if (sent && (update.revision > sent.after || update.restart)) sent = null;
    }
    this.set({ update, log, hint, sent, rolling, unshown: this.pacer.unshown });
  }
}
