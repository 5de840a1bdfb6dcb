import { useState } from "react";

import { enrol } from "../net/presence";
import { type Choice, type GameInfo, protocolVersion } from "../net/protocol";
import { Button, Sheet, Stepper, t } from "../parts";
import { NameField, useEntry } from "./entry";
import { firstRules, RulesEditor } from "./rules";
import { fewestSeats, LevelChoice, mostSeats } from "./seat_sheet";
import { TableSettings } from "./settings";

interface Props {
  game: GameInfo;
  levels: Choice[];
  name: string;
  onName: (name: string) => void;
  onClose: () => void;
}

export function NewTable({ game, levels, name, onName, onClose }: Props) {
  const [others, setOthers] = useState(["human", "medium", "medium"]);
  const [rules, setRules] = useState(() => firstRules(game));
  const [settings, setSettings] = useState({ turn_seconds: 0, hints: false });
  const { busy, enter, fault, setFault } = useEntry(name);
  const create = () => {
    if (!name.trim()) {
      setFault(t("Type your name, so that the others know you."));
      return;
    }
    enter(undefined, async (link) => {
      const fields = {
        game: game.id,
        seats: ["human", ...others],
        lobby: true,
        speed: 100,
        random_start: true,
      };
      const { table } = await link.request<{ table: string }>("create", {
        protocol: protocolVersion,
        ...fields,
        ...rules,
        ...settings,
      });
      return enrol(link, table, { name: name.trim() });
    });
  };
  return (
    <Sheet
      title={game.title}
      onClose={onClose}
      footer={
        <>
          {fault}
          <Button kind="main" disabled={busy} onClick={create}>
            {t("Make the table")}
          </Button>
        </>
      }
    >
      <NameField name={name} onChange={onName} />
      <div className="setting">
        <h3>{t("Players")}</h3>
        <Stepper
          label={t("Players")}
          value={others.length + 1}
          min={fewestSeats}
          max={mostSeats}
          onChange={(count) => setOthers(Array.from({ length: count - 1 }, (_, at) => others[at] ?? "human"))}
        />
      </div>
      <div className="stack">
        {others.map((level, at) => (
          <div key={at} className="numbered">
            <span aria-hidden="true">{at + 2}</span>
            <LevelChoice
              label={t("Player {number}", { number: at + 2 })}
              levels={levels}
              level={level}
              onChange={(chosen) => setOthers(others.map((each, place) => (place === at ? chosen : each)))}
            />
          </div>
        ))}
      </div>
      <h3>{t("Rules")}</h3>
      <RulesEditor game={game} rules={rules} onChange={setRules} />
      <TableSettings settings={settings} onChange={(changes) => setSettings({ ...settings, ...changes })} />
    </Sheet>
  );
}
