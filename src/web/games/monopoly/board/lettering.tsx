// SVG neither wraps nor fits text, so this measures it.
import { useSyncExternalStore } from "react";

import type { Box } from "../../../parts";
import { centreOf } from "./geometry";

const font = "600 100px Inter, system-ui, sans-serif";
const ruler = document.createElement("canvas").getContext("2d");
/** Letters narrow this far before they shrink. */
const squeeze = 0.8;
const leading = 1.08;

function widthOf(text: string): number {
  if (!ruler) return 0;
  ruler.font = font;
  return ruler.measureText(text).width / 100;
}

let fontsLoaded = 0;
document.fonts.addEventListener("loadingdone", () => ++fontsLoaded);

function watchFonts(changed: () => void) {
  document.fonts.addEventListener("loadingdone", changed);
  return () => document.fonts.removeEventListener("loadingdone", changed);
}

/** Breaks the text at the spaces nearest to even shares of its length. */
function broken(text: string, count: number): string[] {
  const lines: string[][] = Array.from({ length: count }, () => []);
  let at = 0;
  for (const word of text.split(" ")) {
    lines[Math.floor(((at + word.length / 2) * count) / (text.length + 1))]?.push(word);
    at += word.length + 1;
  }
  return lines.map((words) => words.join(" ")).filter(Boolean);
}

/** Centred in the box, in the fewest lines that let it be as large as it can. */
export function Lettering({ text, box, size, fill }: { text: string; box: Box; size: number; fill: string }) {
  useSyncExternalStore(watchFonts, () => fontsLoaded);
  if (text === "") return null;
  const ways = [1, 2, 3].map((count) => {
    const lines = broken(text, count);
    const widest = Math.max(...lines.map(widthOf));
    return {
      lines,
      fitted: Math.min(size, box.width / (widest * squeeze), box.height / (lines.length * leading)),
    };
  });
  const { lines, fitted } = ways.reduce((best, way) => (way.fitted > best.fitted ? way : best));
  const { x, y } = centreOf(box);
  return lines.map((line, at) => (
    <text
      key={at}
      x={x}
      y={y + (at - (lines.length - 1) / 2) * leading * fitted + 0.35 * fitted}
      fontSize={fitted}
      fill={fill}
      textLength={widthOf(line) * fitted > box.width ? box.width : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {line}
    </text>
  ));
}
