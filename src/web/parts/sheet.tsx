import { type ReactNode, useId, useLayoutEffect, useRef } from "react";

import { IconButton } from "./button";
import { classes } from "./look";
import { t } from "./text";
import { Toast } from "./toast";

interface Props {
  title: ReactNode;
  /** Called by its ×, by Escape and by a tap outside. */
  onClose: () => void;
  /** Buttons that stay in sight while the body scrolls. */
  footer?: ReactNode;
  /** On a laptop, 760 px instead of 460. */
  wide?: boolean;
  className?: string;
  children: ReactNode;
}

/** A modal sheet that rises from a phone's foot, and is a dialog on a laptop. It is open while it is rendered. */
export function Sheet({ title, onClose, footer, wide, className, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const pressedOutside = useRef(false);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    heading.current?.focus();
    // Closing it before it is removed gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={classes("sheet", wide && "wide", className)}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onPointerUp={(event) => {
        if (pressedOutside.current && event.target === dialog.current) setTimeout(onClose);
      }}
    >
      <div className="sheet-head">
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label={t("Close")} onClick={onClose} />
      </div>
      <div className="sheet-body" role="group" aria-labelledby={id} tabIndex={0}>
        {children}
      </div>
      {footer && <div className="sheet-foot">{footer}</div>}
      <Toast />
    </dialog>
  );
}
