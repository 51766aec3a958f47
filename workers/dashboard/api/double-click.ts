// An action changes the page, so the second click of a double click would land on something else.

let isDropping = false;

// `detail` counts the clicks of one gesture, and is 0 for a key.
addEventListener(
  "click",
  (event) => {
    isDropping &&= event.detail > 1;
    if (!isDropping) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

export function dropRestOfDoubleClick(): void {
  isDropping = true;
}
