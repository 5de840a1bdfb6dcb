// All that a game's view shares with the rest of the page.
import "./advice.css";
import "./base.css";
import "./controls.css";
import "./parts.css";
import "./seats.css";

export { AdviceRow, boxAt, Pins } from "./advice";
export { Button, IconButton } from "./button";
export { Segmented, Stepper, Toggle } from "./controls";
export { Dice, Die } from "./dice";
export { Icon, type IconName } from "./icon";
export { Layout, Prompt } from "./layout";
export { classes, picture, prefersStillness, useWide } from "./look";
export { Avatar, SeatChip, SeatName, SeatSymbol } from "./seat_chip";
export { seatColors, seatOf, seatSymbols } from "./seats";
export { Sheet } from "./sheet";
export { dollars, t, tn } from "./text";
export { say } from "./toast";
export { type Box, type Point, Viewport, type ViewportHandle } from "./viewport";
