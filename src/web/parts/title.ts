import { useEffect } from "react";

/** Names the browser's tab. */
export function useTitle(...parts: (string | false)[]) {
  const title = [...parts, "Parlor"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
