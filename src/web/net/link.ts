import { t } from "../parts/text";
import type { News } from "./protocol";

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal("internal", String(error));
}

interface Reply {
  ok: boolean;
  error?: { code: string; message: string };
}

const quietMs = 10_000;
const patienceMs = 8_000;

function offline() {
  return new Refusal("offline", t("The host cannot be reached."));
}

/** One WebSocket to the host that served this page. It closes itself if the host falls silent. */
export class Link {
  onNews?: (news: News) => void;
  onClose?: () => void;

  private readonly socket: WebSocket;
  private readonly unsent: string[] = [];
  private readonly unanswered: { resolve: (reply: never) => void; reject: (refusal: Refusal) => void }[] = [];
  private timer: number | undefined;
  private closed = false;

  /** The table's code lets a proxy choose a server. */
  constructor(table?: string) {
    const address = new URL(table ? `ws?table=${encodeURIComponent(table)}` : "ws", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.socket = new WebSocket(address.href);
    this.socket.onopen = () => {
      for (const text of this.unsent.splice(0)) this.socket.send(text);
    };
    this.socket.onmessage = (event: MessageEvent<string>) => {
      this.receive(JSON.parse(event.data) as News | Reply);
    };
    this.socket.onclose = () => {
      this.lose();
    };
    this.after(patienceMs, () => {
      this.lose();
    });
  }

  static unreachable(): Promise<never> {
    return Promise.reject(offline());
  }

  /** It is rejected with a Refusal. */
  request<Fields = unknown>(cmd: string, fields: object = {}): Promise<Fields> {
    if (this.closed) return Link.unreachable();
    const text = JSON.stringify({ cmd, ...fields });
    if (this.socket.readyState === WebSocket.CONNECTING) this.unsent.push(text);
    else if (this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
    return new Promise((resolve, reject) => this.unanswered.push({ resolve, reject }));
  }

  /** A socket may have died in a phone's sleep and still look open. */
  probe(waitMs = patienceMs) {
    if (this.closed) return;
    this.request("ping").catch(() => undefined);
    this.after(waitMs, () => {
      this.lose();
    });
  }

  /** Unlike a loss, this calls no `onClose`. */
  close() {
    this.closed = true;
    clearTimeout(this.timer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    for (const { reject } of this.unanswered.splice(0)) reject(offline());
  }

  private lose() {
    this.close();
    this.onClose?.();
  }

  private after(ms: number, work: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }

  private receive(message: News | Reply) {
    this.after(quietMs, () => {
      this.probe();
    });
    if (!("ok" in message)) {
      this.onNews?.(message);
      return;
    }
    const request = this.unanswered.shift();
    if (message.error) request?.reject(new Refusal(message.error.code, message.error.message));
    else request?.resolve(message as never);
  }
}
