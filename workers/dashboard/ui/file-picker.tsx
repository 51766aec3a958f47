import type { ReactNode, Ref } from "react";

interface FilePickerProps {
  ref: Ref<HTMLInputElement>;
  accept?: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
}

/** The browser's own chooser, hidden. A button of the page's opens it with a `click()` on `ref`. */
export function FilePicker({ onPick, ...input }: FilePickerProps): ReactNode {
  return (
    <input
      {...input}
      type="file"
      hidden
      onChange={({ target }) => {
        onPick([...(target.files ?? [])]);
        // Or else choosing the same file again would do nothing.
        target.value = "";
      }}
    />
  );
}
