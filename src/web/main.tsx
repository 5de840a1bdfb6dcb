import { type FormEvent, useEffect, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";

import { Button, say, t } from "./parts";
import { Frame } from "./frame/frame";
import { codeIn } from "./net/code";
import { keptTable } from "./net/kept";
import { Link, refusalOf } from "./net/link";
import { enrol } from "./net/presence";
import { Table } from "./net/table";
import { Toast } from "./parts/toast";

function AtTable({ table }: { table: Table }) {
  const state = useSyncExternalStore(table.watch, table.get);
  const { room, game, update } = state;
  if (!room || !game || !update) return <main><h1>{t("Waiting for the game to begin")}</h1></main>;
  return <Frame key={game.first} table={table} state={{ ...state, room, game, update }} />;
}

function App() {
  const code = codeIn(location.hash);
  const [token, setToken] = useState(keptTable(code)?.token);
  const [name, setName] = useState("");
  const [table, setTable] = useState<Table>();
  useEffect(() => {
    if (!token) return;
    const made = new Table(code, token);
    made.connect();
    setTable(made);
    return () => { made.end(); };
  }, [code, token]);
  const join = (watch?: true) => {
    const link = new Link(code);
    enrol(link, code, { name, watch }).then(
      () => { setToken(keptTable(code)?.token); },
      (error: unknown) => { say(refusalOf(error).message); },
    ).finally(() => { link.close(); });
  };
  if (table) return <AtTable table={table} />;
  return (
    <main>
      <h1>Parlor</h1>
      <form className="stack" onSubmit={(event: FormEvent) => { event.preventDefault(); join(); }}>
        <label>{t("Your name")}<input className="field" value={name} onChange={(event) => { setName(event.target.value); }} /></label>
        <Button kind="main" type="submit">{t("Play")}</Button>
        <Button onClick={() => { join(true); }}>{t("Watch")}</Button>
      </form>
    </main>
  );
}

const root = document.getElementById("page");
if (root) createRoot(root).render(<><App /><Toast /></>);
