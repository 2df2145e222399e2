/** Gives the keyboard's focus back to the board, so that Space plays and presses no button. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-board]')?.focus({ preventScroll: true });
}
