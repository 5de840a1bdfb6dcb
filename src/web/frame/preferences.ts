import { useSyncExternalStore } from "react";

import { keep, recall } from "../net/kept";
import { Watched } from "../net/watched";

export const preferences = new Watched({
  sound: recall("sound") !== "off",
  vibration: recall("vibration") !== "off",
  reasons: recall("reasons") === "on",
});

export function prefer(name: keyof ReturnType<typeof preferences.get>, on: boolean) {
  keep(name, on ? "on" : "off");
  preferences.set({ [name]: on });
}

export function usePreferences() {
  return useSyncExternalStore(preferences.watch, preferences.get);
}
