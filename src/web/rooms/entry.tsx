import { useEffect, useState } from "react";

import { goTo } from "../net/code";
import { keep } from "../net/kept";
import { Link, refusalOf } from "../net/link";
import { t } from "../parts";

const longestName = 32;

interface NameProps {
  label?: string;
  name: string;
  onChange: (name: string) => void;
  onBlur?: () => void;
}

export function NameField({ label = t("Your name"), name, onChange, onBlur }: NameProps) {
  return (
    <label className="labelled">
      {label}
      <input
        className="field"
        name="name"
        dir="auto"
        autoComplete="nickname"
        maxLength={longestName}
        value={name}
        onChange={(event) => onChange(event.target.value)}
        onBlur={onBlur}
      />
    </label>
  );
}

/** Runs one way in at a time. `work` gives the code of the table to go to, and the name is remembered. */
export function useEntry(name: string) {
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  useEffect(() => setFault(""), [name]);
  const enter = (code: string | undefined, work: (link: Link) => Promise<string>) => {
    const link = new Link(code);
    setBusy(true);
    setFault("");
    work(link)
      .then((table) => {
        keep("name", name.trim());
        goTo(table);
      })
      .catch((error: unknown) => setFault(refusalOf(error).message))
      .finally(() => {
        link.close();
        setBusy(false);
      });
  };
  return {
    busy,
    enter,
    setFault,
    fault: fault && (
      <p className="fault" role="alert">
        {fault}
      </p>
    ),
  };
}
