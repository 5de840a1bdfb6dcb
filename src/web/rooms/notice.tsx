import "./rooms.css";

import type { ReactNode } from "react";

import { classes, picture } from "../parts";
import { useTitle } from "../parts/title";

interface Props {
  title: string;
  text: string;
  /** It fades in late, since it is usually gone at once. */
  waits?: boolean;
  children: ReactNode;
}

/** A whole screen that says why there is no table to show. */
export function Notice({ title, text, waits, children }: Props) {
  useTitle(title);
  return (
    <main className="lounge notice">
      <div className={classes("card", waits && "waits")}>
        <img src={picture("art/lamp")} alt="" width={96} height={96} />
        <div className="stack" role="alert">
          <h1>{title}</h1>
          <p className="muted">{text}</p>
        </div>
        {children}
      </div>
    </main>
  );
}
