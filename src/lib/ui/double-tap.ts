import type { Ms } from '../engine/record';

const DOUBLE_TAP: Ms = 300;

/** Covers the place of a tap for a moment, so that a second one cannot press what the first uncovered. */
export function absorbSecondTap({ detail, clientX, clientY }: MouseEvent): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard) return;
  const cover = document.body.appendChild(document.createElement('div'));
  cover.className = 'tap-cover';
  cover.style.translate = `${clientX}px ${clientY}px`;
  // Else it would take the focus from a board.
  cover.onmousedown = (event) => event.preventDefault();
  const remove = (): void => cover.remove();
  cover.animate(null, DOUBLE_TAP).finished.then(remove, remove);
}
