import type { ComponentProps } from "react";

import { Button, classes, t } from "../../parts";
import { useTable } from "./context";
import type { Action, Control } from "./shapes";

type Props = ComponentProps<typeof Button>;

export function isSame(one: Action | null | undefined, other: Action): boolean {
  return (
    one?.type === other.type &&
    one.square === other.square &&
    one.amount === other.amount &&
    one.steps === other.steps
  );
}

/** A button that shows whether the hint means it. */
export function HintedButton({ hinted, className, children, ...rest }: Props & { hinted: boolean }) {
  return (
    <Button {...rest} className={classes(className, hinted && "quay-hinted")}>
      {children}
      {hinted && <span className="unseen">{t("(the hint)")}</span>}
    </Button>
  );
}

/** Plays a control's action, after asking if it must. `onClick` comes as well. */
export function ControlButton({
  control,
  children,
  disabled,
  onClick,
  ...rest
}: Props & { control: Control }) {
  const { act, hint, open, whyNot } = useTable();
  const { action, label, refusal, tip, confirm } = control;
  return (
    <HintedButton
      title={tip}
      {...rest}
      data-action={action.type}
      hinted={isSame(hint?.action, action)}
      disabled={refusal ?? whyNot ?? disabled}
      onClick={() => {
        if (confirm) open({ sheet: "confirm", control });
        else void act(action);
        onClick?.();
      }}
    >
      {children ?? label}
    </HintedButton>
  );
}
