import type { ButtonHTMLAttributes } from "react";

import { Icon, type IconName } from "./icon";
import { classes } from "./look";
import { say } from "./toast";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "disabled" | "onClick"> {
  /** "main" is the gold one. Its place is soon another move's, so it ignores the second half of a double click. */
  kind?: "main" | "plain" | "quiet" | "danger";
  icon?: IconName;
  /** A text is the reason: its tooltip and description, which is also shown when it is pressed. */
  disabled?: string | boolean | null;
  onClick?: () => void;
}

const doubleTapMs = 320;
let guardTimer: number | undefined;

/** It goes by time, since an iPhone reports each half of a double tap as a first click. */
function guardMainButtons() {
  document.body.classList.add("just-pressed");
  clearTimeout(guardTimer);
  guardTimer = setTimeout(() => document.body.classList.remove("just-pressed"), doubleTapMs);
}

/** A disabled one keeps its focus, so that a keyboard does not lose its place between moves. */
export function Button({
  kind = "plain",
  icon,
  disabled,
  onClick,
  className,
  children,
  title,
  ...rest
}: Props) {
  const reason = typeof disabled === "string" && disabled !== "" ? disabled : undefined;
  return (
    <button
      type="button"
      {...rest}
      className={classes("button", kind, className)}
      aria-disabled={disabled ? true : undefined}
      title={reason ?? title}
      onClick={(event) => {
        if (disabled) {
          event.preventDefault();
          if (reason) say(reason);
        } else {
          if (kind === "main" && event.detail > 0) guardMainButtons();
          onClick?.();
        }
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: Props & { icon: IconName; label: string }) {
  return (
    <Button
      kind="quiet"
      aria-label={label}
      title={label}
      className={classes("square", className)}
      {...rest}
    />
  );
}
