import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useAction } from "../api/queries.ts";
import { DialogButton } from "./dialog.tsx";
import { Form, type Values } from "./form.tsx";

/** A press this soon after a button took its place was meant for what was there before. */
const SETTLE_MS = 500;

interface ActionButtonProps {
  act: () => Promise<unknown>;
  /**
   * What the button acts on, where that can change under the pointer: a run's id, the state that a
   * switch flips, or the ids of a list whose rows move up. It takes no press just after a change.
   */
  target?: string | number | boolean;
  /** Names a button that shows only an icon. */
  label?: string;
  className?: string;
  children: ReactNode;
}

/** The one way to send an action that needs no form. A refusal is shown beside the button. */
export function ActionButton(props: ActionButtonProps): ReactNode {
  const { act, target, label, className, children } = props;
  const { isPending, error, mutate } = useAction(act);
  const [settled, setSettled] = useState<typeof target>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(target), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [target]);
  const isDisabled = isPending || settled !== target;
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        title={label}
        aria-disabled={isDisabled}
        onClick={() => isDisabled || mutate()}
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
