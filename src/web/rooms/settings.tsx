import type { Settings } from "../net/protocol";
import { Segmented, t, Toggle } from "../parts";
import { clockInWords } from "./rules";

const clocks = [0, 30, 60, 120, 300];

interface Props {
  /** Only those that are given are shown. */
  settings: Pick<Settings, "turn_seconds" | "hints"> & Partial<Settings>;
  onChange: (changes: Partial<Settings>) => void;
}

export function TableSettings({ settings, onChange }: Props) {
  const speeds = [
    { id: 60, label: t("Slow") },
    { id: 100, label: t("Normal") },
    { id: 200, label: t("Fast") },
    { id: 500, label: t("Very fast") },
  ];
  return (
    <div className="stack table-settings">
      <h3>{t("Time for each move")}</h3>
      <Segmented
        label={t("Time for each move")}
        choices={clocks.map((id) => ({ id, label: clockInWords(id) }))}
        chosen={settings.turn_seconds}
        onChange={(seconds) => onChange({ turn_seconds: seconds })}
      />
      <small>{t("When the time is up, a bot plays until its player is back.")}</small>
      {settings.speed !== undefined && (
        <>
          <h3>{t("Pace of dice and bots")}</h3>
          <Segmented
            label={t("Pace of dice and bots")}
            choices={speeds}
            chosen={settings.speed}
            onChange={(speed) => onChange({ speed })}
          />
        </>
      )}
      <Toggle label={t("Allow hints")} on={settings.hints} onChange={(hints) => onChange({ hints })} />
      {settings.locked !== undefined && (
        <Toggle
          label={t("Let nobody else join")}
          on={settings.locked}
          onChange={(locked) => onChange({ locked })}
        />
      )}
    </div>
  );
}
