import { useEffect, useState } from "react";

import { Link } from "./link";
import type { Catalogue } from "./protocol";

const retryMs = 3_000;
let known: Catalogue | null = null;

/** The host's games and levels, or null until it has answered. */
export function useCatalogue(): Catalogue | null {
  const [catalogue, setCatalogue] = useState(known);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (catalogue) return;
    const link = new Link();
    let timer: number | undefined;
    link.request<Catalogue>("games").then(
      (reply) => setCatalogue((known = reply)),
      () => (timer = setTimeout(() => setTries(tries + 1), retryMs)),
    );
    return () => {
      link.close();
      clearTimeout(timer);
    };
  }, [catalogue, tries]);
  return catalogue;
}
