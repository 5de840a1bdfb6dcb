import { type ReactNode, useId, useState } from "react";

import { IconButton } from "./button";
import { t } from "./text";

interface StepperProps {
  /** For screen readers. It is not shown. */
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** How the value reads while it is not being typed, such as `dollars`. */
  format?: (value: number) => string;
  onChange: (value: number) => void;
}

/** A whole number between − and +. It can be typed too, or changed with the arrow keys. */
export function Stepper({ label, value, min, max, step = 1, format = String, onChange }: StepperProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const choose = (next: number) => {
    const within = Math.min(max, Math.max(min, next));
    if (within !== value) onChange(within);
  };
  const stepBy = (steps: number) => {
    setTyped(null);
    choose(value + steps * step);
  };
  const finish = () => {
    const number = typed === null ? null : wholeNumberIn(typed);
    if (number !== null) choose(number);
    setTyped(null);
  };
  return (
    <div className="stepper">
      <IconButton
        kind="plain"
        icon="minus"
        label={t("Less: {label}", { label })}
        tabIndex={-1}
        disabled={value <= min}
        onClick={() => {
          stepBy(-1);
        }}
      />
      <input
        role="spinbutton"
        inputMode="numeric"
        autoComplete="off"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuetext={format(value)}
        value={typed ?? format(value)}
        onFocus={(event) => {
          event.target.select();
        }}
        onChange={(event) => {
          setTyped(event.target.value);
          // A phone does not blur the field when a button is tapped, so a good number counts at once.
          const number = event.target.value.trim() === "" ? 0 : wholeNumberIn(event.target.value);
          if (number !== null && number >= min && number <= max) choose(number);
        }}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key === "Enter") finish();
          if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
          event.preventDefault();
          stepBy(event.key === "ArrowUp" ? 1 : -1);
        }}
      />
      <IconButton
        kind="plain"
        icon="plus"
        label={t("More: {label}", { label })}
        tabIndex={-1}
        disabled={value >= max}
        onClick={() => {
          stepBy(1);
        }}
      />
    </div>
  );
}

/** Reads "$1,500", "1 500", "1.500" and "1500.00" alike. */
function wholeNumberIn(text: string): number | null {
  const digits = text
    .normalize("NFKC")
    .replace(/[.,]\d{1,2}\D*$/, "")
    .replace(/\D/g, "");
  return digits === "" ? null : Number(digits);
}

interface ToggleProps {
  label: string;
  help?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, help, on, onChange }: ToggleProps) {
  const id = useId();
  return (
    <div className="setting">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="toggle"
        type="checkbox"
        role="switch"
        checked={on}
        aria-describedby={help ? `${id}help` : undefined}
        onChange={(event) => {
          onChange(event.target.checked);
        }}
      />
      {help && <small id={`${id}help`}>{help}</small>}
    </div>
  );
}

interface SegmentedProps<Id> {
  /** For screen readers. It is not shown. */
  label: string;
  choices: { id: Id; label: ReactNode }[];
  chosen: Id | null;
  className?: string;
  onChange: (id: Id) => void;
}

/** One of a few, as radio buttons. */
export function Segmented<Id extends string | number>(props: SegmentedProps<Id>) {
  const { label, choices, chosen, className = "segmented", onChange } = props;
  const name = useId();
  return (
    <div className={`choices ${className}`} role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.id}>
          <input
            type="radio"
            name={name}
            checked={choice.id === chosen}
            onChange={() => {
              onChange(choice.id);
            }}
          />
          <span>{choice.label}</span>
        </label>
      ))}
    </div>
  );
}
