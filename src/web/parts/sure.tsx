import { type ReactNode, useState } from "react";

import { Button, IconButton } from "./button";
import type { IconName } from "./icon";
import { Sheet } from "./sheet";
import { t } from "./text";

interface Props {
  label: string;
  icon: IconName;
  /** Shows only the icon. */
  small?: boolean;
  /** What it will do. */
  children: ReactNode;
  onConfirm: () => void;
}

/** A button for what cannot be undone. It asks first. */
export function SureButton({ label, icon, small, children, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    onConfirm();
  };
  return (
    <>
      {small ? (
        <IconButton icon={icon} label={label} onClick={() => setAsking(true)} />
      ) : (
        <Button kind="danger" icon={icon} onClick={() => setAsking(true)}>
          {label}
        </Button>
      )}
      {asking && (
        <Sheet
          title={t("Are you sure?")}
          onClose={close}
          footer={
            <>
              <Button onClick={close}>{t("Cancel")}</Button>
              <Button kind="danger" onClick={confirm}>
                {label}
              </Button>
            </>
          }
        >
          <p>{children}</p>
        </Sheet>
      )}
    </>
  );
}
