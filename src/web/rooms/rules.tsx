import { Fragment } from "react";

import type { GameInfo, Options, OptionSpec, OptionValue, Room } from "../net/protocol";
import { dollars, Icon, Segmented, Stepper, t, tn, Toggle } from "../parts";

/** The fields of a `create` or a `set`. */
export interface Rules {
  rules: string;
  options: Options;
  theme?: string;
}

export function firstRules({ presets: [preset], themes: [theme] }: GameInfo): Rules {
  return { rules: preset?.id ?? "", options: preset?.options ?? {}, theme: theme?.id };
}

export function rulesOf({ setup }: Room): Rules {
  return { rules: setup.preset, options: setup.options, theme: setup.theme };
}

function valueInWords(game: GameInfo, spec: OptionSpec, value: OptionValue | undefined): string {
  if (typeof value === "boolean") return value ? t("On") : t("Off");
  if (typeof value !== "number") return game.maps.find(({ id }) => id === value)?.title ?? value ?? "";
  if (value === 0 && spec.zero) return spec.zero;
  return spec.unit === "dollars" ? dollars(value) : String(value);
}

function changedOptions(game: GameInfo, { rules, options }: Rules): OptionSpec[] {
  const preset = game.presets.find(({ id }) => id === rules);
  return game.options.filter(({ name, kind }) => kind !== "map" && options[name] !== preset?.options[name]);
}

interface EditorProps {
  game: GameInfo;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

function OptionRow({ game, rules, spec, onChange }: EditorProps & { spec: OptionSpec }) {
  const value = rules.options[spec.name];
  const set = (next: OptionValue) => onChange({ ...rules, options: { ...rules.options, [spec.name]: next } });
  if (spec.kind === "toggle")
    return <Toggle label={spec.label} help={spec.help} on={value === true} onChange={set} />;
  if (spec.kind === "number") {
    return (
      <div className="setting">
        <span>{spec.label}</span>
        <Stepper
          label={spec.label}
          value={Number(value)}
          min={spec.lowest}
          max={spec.highest}
          step={spec.step}
          format={(each) => valueInWords(game, spec, each)}
          onChange={set}
        />
        <small>{spec.help}</small>
      </div>
    );
  }
  const map = game.maps.find(({ id }) => id === value);
  return (
    <div className="setting">
      <label htmlFor={spec.name}>{spec.label}</label>
      <select
        id={spec.name}
        className="field"
        value={String(value)}
        onChange={(event) => set(event.target.value)}
      >
        {!map && <option>{value}</option>}
        {game.maps.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      {map && (
        <small>
          {map.blurb}{" "}
          {t("For {fewest} to {most} players.", { fewest: map.fewest_seats, most: map.most_seats })}
        </small>
      )}
    </div>
  );
}

export function RulesEditor(props: EditorProps) {
  const { game, rules, onChange } = props;
  const maps = game.options.filter(({ kind }) => kind === "map");
  const others = game.options.filter(({ kind }) => kind !== "map");
  const changed = changedOptions(game, rules).length;
  const choosePreset = (id: string) => {
    const options = { ...game.presets.find((preset) => preset.id === id)?.options };
    for (const { name } of maps) options[name] = rules.options[name] ?? "";
    onChange({ ...rules, rules: id, options });
  };
  return (
    <div className="stack">
      <Segmented label={t("Rules")} choices={game.presets} chosen={rules.rules} onChange={choosePreset} />
      <small>{game.presets.find(({ id }) => id === rules.rules)?.help}</small>
      {game.themes.length > 1 && (
        <Segmented
          label={t("Theme")}
          choices={game.themes.map(({ id, title }) => ({ id, label: title }))}
          chosen={rules.theme ?? game.themes[0]?.id ?? null}
          onChange={(theme) => onChange({ ...rules, theme })}
        />
      )}
      {maps.map((spec) => (
        <OptionRow key={spec.name} {...props} spec={spec} />
      ))}
      <details className="fold">
        <summary>
          {t("House rules")}
          {changed > 0 && <small>{tn("{count} change", "{count} changes", changed)}</small>}
          <Icon name="open" />
        </summary>
        <div className="stack">
          {[...new Set(others.map(({ group }) => group))].map((group) => (
            <Fragment key={group}>
              <h4 className="rubric">{group}</h4>
              {others
                .filter((spec) => spec.group === group)
                .map((spec) => (
                  <OptionRow key={spec.name} {...props} spec={spec} />
                ))}
            </Fragment>
          ))}
        </div>
      </details>
    </div>
  );
}

export function clockInWords(seconds: number): string {
  if (seconds === 0) return t("None");
  return seconds % 60 === 0 ? t("{count} min", { count: seconds / 60 }) : t("{count} s", { count: seconds });
}

/** The preset, and whatever differs from it. */
export function RulesInWords({ game, room }: { game: GameInfo; room: Room }) {
  const rules = rulesOf(room);
  const preset = game.presets.find(({ id }) => id === rules.rules);
  const specs = [...game.options.filter(({ kind }) => kind === "map"), ...changedOptions(game, rules)];
  const facts = [
    ...specs.map((spec) => [spec.label, valueInWords(game, spec, rules.options[spec.name])]),
    [t("Time for each move"), clockInWords(room.settings.turn_seconds)],
    [t("Hints"), room.settings.hints ? t("On") : t("Off")],
  ];
  return (
    <>
      {preset && (
        <p>
          <strong>{preset.label}</strong>
          <br />
          <small>{preset.help}</small>
        </p>
      )}
      <dl className="facts">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
