/** A table's code as people type it, or the one in a pasted link. The host judges whether it is one. */
export function codeIn(typed: string): string {
  const afterHash = typed.slice(typed.lastIndexOf("#") + 1).replace(/%[0-9a-f]{2}/gi, "");
  return afterHash
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

/** Such as "BKTR-MXSD". */
export function spokenCode(code: string): string {
  return code.length === 8 ? `${code.slice(0, 4)}-${code.slice(4)}` : code;
}

export function invitationTo(code: string): string {
  return new URL(`./#${code}`, location.href).href;
}

/** Shows a table, or with no code the first screen. The browser's Back button undoes it. */
export function goTo(code: string) {
  const address = code ? invitationTo(code) : new URL(".", location.href).href;
  if (codeIn(location.hash) !== code) history.pushState(null, "", address);
  window.dispatchEvent(new Event("hashchange"));
}

export function watchAddress(changed: () => void) {
  window.addEventListener("hashchange", changed);
  return () => window.removeEventListener("hashchange", changed);
}
