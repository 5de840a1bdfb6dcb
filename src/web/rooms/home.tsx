import "./home.css";

import { useState } from "react";

import { useCatalogue } from "../net/catalogue";
import { codeIn, goTo, spokenCode } from "../net/code";
import { forgetTable, type KeptTable, keptTable, keptTables, recall } from "../net/kept";
import { enrol } from "../net/presence";
import type { GameInfo } from "../net/protocol";
import { Button, Icon, picture, t } from "../parts";
import { SureButton } from "../parts/sure";
import { listed } from "../parts/text";
import { useTitle } from "../parts/title";
import { NewTable } from "./create";
import { NameField, useEntry } from "./entry";
import { GameEmblem } from "./emblem";

interface JoinProps {
  invited: string;
  name: string;
  onName: (name: string) => void;
}

function JoinForm({ invited, name, onName }: JoinProps) {
  const [typed, setTyped] = useState(spokenCode(invited));
  const { busy, enter, fault, setFault } = useEntry(name);
  const join = (watch?: true) => {
    const code = codeIn(typed);
    const who = name.trim() || undefined;
    if (!code) setFault(t("Type the table's code. Its host can see it."));
    else if (keptTable(code)) goTo(code);
    else if (!who && !watch) setFault(t("Type your name, so that the others know you."));
    else enter(code, (link) => enrol(link, code, { name: who, watch }));
  };
  return (
    <form
      className="card"
      aria-labelledby="join"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) join();
      }}
    >
      <h2 id="join">{invited ? t("You are invited to a table") : t("Join a table")}</h2>
      <label className="labelled">
        {t("Table code")}
        <input
          className="field code"
          placeholder="BKTR-MXSD"
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <NameField name={name} onChange={onName} />
      {fault}
      <div className="buttons">
        <Button icon="eye" disabled={busy} onClick={() => join(true)}>
          {t("Watch")}
        </Button>
        <Button kind="main" type="submit" className="double" disabled={busy}>
          {t("Play")}
        </Button>
      </div>
    </form>
  );
}

function phaseOf({ phase }: KeptTable): string {
  return phase === "playing" ? t("In play") : phase === "over" ? t("Finished") : t("Not begun");
}

function MyTables() {
  const [tables, setTables] = useState(keptTables);
  const [listedAtMost, listAtMost] = useState(3);
  if (tables.length === 0) return null;
  const forget = (code: string) => {
    forgetTable(code);
    setTables(keptTables());
  };
  return (
    <section className="card" aria-labelledby="mine">
      <h2 id="mine">{t("Your tables")}</h2>
      <ul className="stack">
        {tables.slice(0, listedAtMost).map((table) => (
          <li key={table.code} className="row">
            <a className="tile" href={`#${table.code}`}>
              <span>
                <strong>{table.title || spokenCode(table.code)}</strong>
                <small>{[phaseOf(table), listed(table.players)].filter(Boolean).join(" · ")}</small>
              </span>
              <Icon name="next" />
            </a>
            <SureButton
              small
              label={t("Forget this table")}
              icon="trash"
              onConfirm={() => forget(table.code)}
            >
              {t("This browser will lose its place at table {code}.", { code: spokenCode(table.code) })}
            </SureButton>
          </li>
        ))}
      </ul>
      {tables.length > listedAtMost && (
        <Button kind="quiet" onClick={() => listAtMost(Infinity)}>
          {t("Show older tables")}
        </Button>
      )}
    </section>
  );
}

export function Home({ invited }: { invited: string }) {
  const catalogue = useCatalogue();
  const [name, setName] = useState(recall("name") ?? "");
  const [making, setMaking] = useState<GameInfo | null>(null);
  useTitle();
  return (
    <main className="lounge home">
      <header className="hero">
        <img src={picture("art/harbor")} alt="" />
        <h1>Parlor</h1>
        <p>{t("Board games, under the lamp.")}</p>
      </header>
      <div className="home-cards">
        {!invited && <MyTables />}
        <JoinForm invited={invited} name={name} onName={setName} />
        {catalogue?.can_create && !invited && (
          <section className="card" aria-labelledby="new">
            <h2 id="new">{t("Start a new table")}</h2>
            {catalogue.games.map((game) => (
              <button key={game.id} className="tile" aria-haspopup="dialog" onClick={() => setMaking(game)}>
                <GameEmblem game={game.id} />
                <span>
                  <strong>{game.title}</strong>
                  <small>{game.blurb}</small>
                </span>
                <Icon name="next" />
              </button>
            ))}
          </section>
        )}
        {invited && (
          <Button kind="quiet" onClick={() => goTo("")}>
            {t("Other tables")}
          </Button>
        )}
      </div>
      {catalogue && making && (
        <NewTable
          game={making}
          levels={catalogue.levels}
          name={name}
          onName={setName}
          onClose={() => setMaking(null)}
        />
      )}
    </main>
  );
}
