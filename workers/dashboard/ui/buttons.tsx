import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import { DialogButton } from "./dialog.tsx";
import { Form, type Values } from "./form.tsx";

interface ActionButtonProps {
  act: () => Promise<unknown>;
  /** Names a button that shows only an icon. */
  label?: string;
  className?: string;
  children: ReactNode;
}

/** A refusal is shown beside the button. */
export function ActionButton({ act, label, className, children }: ActionButtonProps): ReactNode {
  const { isPending, error, mutate } = useAction(act);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        title={label}
        aria-disabled={isPending}
        onClick={() => isPending || mutate()}
      >
        {children}
      </button>
      {error && (
        <span className="error" role="alert">
          {error.message}
        </span>
      )}
    </>
  );
}

interface ActionFormProps {
  submit: string;
  act: (values: Values) => Promise<unknown>;
  /** Called on success and on Cancel. */
  close?: () => void;
  children?: ReactNode;
}

export function ActionForm({ submit, act, close, children }: ActionFormProps): ReactNode {
  const action = useAction(act, close);
  return (
    <Form state={action} submit={submit} onSubmit={action.mutate} onCancel={close}>
      {children}
    </Form>
  );
}

interface ConfirmButtonProps {
  label: string;
  question: string;
  act: () => Promise<unknown>;
}

/** For what cannot be undone. */
export function ConfirmButton({ label, question, act }: ConfirmButtonProps): ReactNode {
  return (
    <DialogButton label={label} className="danger">
      {(close) => (
        <ActionForm submit={label} act={act} close={close}>
          <p>{question}</p>
        </ActionForm>
      )}
    </DialogButton>
  );
}

export function CopyButton({ text }: { text: string }): ReactNode {
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(text) });
  const labels = { idle: "Copy", pending: "Copy", success: "Copied", error: "Select it to copy" };
  return (
    <button type="button" onClick={() => copy.mutate()}>
      {labels[copy.status]}
    </button>
  );
}
