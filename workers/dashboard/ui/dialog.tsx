import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Icon } from "./icon.tsx";

interface DialogButtonProps {
  label: string;
  /** The dialog's heading, where the button's label is too short for one. */
  title?: string;
  className?: string;
  children: (close: () => void) => ReactNode;
}

/** A button that opens a modal dialog. The content starts afresh each time. */
export function DialogButton({
  label,
  title = label,
  className,
  children,
}: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, textarea")?.focus();
  }, [open]);
  const close = (): void => dialog.current?.close();

  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <dialog ref={dialog} aria-labelledby={id} onClose={() => setOpen(false)}>
          <div className="panel-head">
            <h2 id={id}>{title}</h2>
            <button type="button" className="quiet" aria-label="Close" onClick={close}>
              <Icon name="close" />
            </button>
          </div>
          <div className="padded stack">{children(close)}</div>
        </dialog>
      )}
    </>
  );
}
