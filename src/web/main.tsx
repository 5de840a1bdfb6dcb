import "./parts";

import { Component, type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";

import { Frame } from "./frame/frame";
import { codeIn, goTo, watchAddress } from "./net/code";
import { keptTable } from "./net/kept";
import { Table } from "./net/table";
import { Button, t } from "./parts";
import { Toast } from "./parts/toast";
import { Home } from "./rooms/home";
import { Lobby } from "./rooms/lobby";
import { Notice } from "./rooms/notice";

function AtTable({ table }: { table: Table }) {
  const state = useSyncExternalStore(table.watch, table.get);
  const { standing, room, game, update } = state;
  const home = <Button onClick={() => goTo("")}>{t("Home")}</Button>;
  if (standing === "replaced") {
    return (
      <Notice
        title={t("This table is open somewhere else")}
        text={t("Another tab or window has your place now.")}
      >
        <Button kind="main" onClick={() => table.connect()}>
          {t("Play here")}
        </Button>
        {home}
      </Notice>
    );
  }
  if (standing === "removed") {
    return (
      <Notice
        title={t("You have left this table")}
        text={t("The host has removed you, or closed the table.")}
      >
        {home}
      </Notice>
    );
  }
  if (standing === "refused")
    return (
      <Notice title={t("You cannot go back to this table")} text={state.refusal ?? ""}>
        <Button kind="main" onClick={() => (keptTable(table.code) ? table.connect() : goTo(table.code))}>
          {t("Try again")}
        </Button>
        {home}
      </Notice>
    );
  if (room?.phase === "lobby") return <Lobby table={table} state={{ ...state, room }} />;
  if (room && game && update)
    return <Frame key={game.first} table={table} state={{ ...state, room, game, update }} />;
  return (
    <Notice waits title={t("Finding your table…")} text={t("This page keeps trying until the host answers.")}>
      {home}
    </Notice>
  );
}

function Seated({ code, token }: { code: string; token: string }) {
  const [table, setTable] = useState<Table>();
  useEffect(() => {
    const made = new Table(code, token);
    made.connect();
    setTable(made);
    return () => made.end();
  }, [code, token]);
  return table ? <AtTable table={table} /> : null;
}

function placeNow() {
  const code = codeIn(location.hash);
  return { code, token: keptTable(code)?.token };
}

function Page() {
  const [{ code, token }, setPlace] = useState(placeNow);
  useEffect(() => watchAddress(() => setPlace(placeNow())), []);
  return token ? <Seated key={code} code={code} token={token} /> : <Home key={code} invited={code} />;
}

/** A fault in drawing loses nothing, since the game is the host's. */
class SafetyNet extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Notice title={t("This page has run into a fault")} text={t("Your game is safe with the host.")}>
        <Button kind="main" onClick={() => location.reload()}>
          {t("Load it again")}
        </Button>
      </Notice>
    );
  }
}

const root = document.getElementById("page");
if (root)
  createRoot(root).render(
    <SafetyNet>
      <Page />
      <Toast />
    </SafetyNet>,
  );
