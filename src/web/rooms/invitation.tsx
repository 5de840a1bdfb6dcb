import { useRef } from "react";

import { invitationTo, spokenCode } from "../net/code";
import type { Room } from "../net/protocol";
import { Button, IconButton, say, t } from "../parts";

export function Invitation({ room }: { room: Room }) {
  const field = useRef<HTMLInputElement>(null);
  const url = invitationTo(room.table);
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- The newer way does not exist over plain HTTP.
    say(document.execCommand("copy") ? t("The link is copied.") : t("Copy the link that is selected."));
  };
  // It is rejected when its player thinks better of it.
  const share = () => void navigator.share({ title: room.title, url }).catch(() => undefined);
  return (
    <div className="invitation">
      <p>
        <small>{t("Table code")}</small>
        <strong className="code">{spokenCode(room.table)}</strong>
      </p>
      <div className="row">
        <input ref={field} className="field" readOnly aria-label={t("Link to this table")} value={url} />
        <Button icon="copy" onClick={copy}>
          {t("Copy")}
        </Button>
        {"share" in navigator && <IconButton kind="plain" icon="share" label={t("Share")} onClick={share} />}
      </div>
    </div>
  );
}
