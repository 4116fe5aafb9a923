import type { Ms } from '../../engine/record';

const DOUBLE_TAP: Ms = 400;

/** Covers the place of a tap for a moment, so that a second one cannot press what the first uncovered. */
export function absorbSecondTap({ detail, clientX, clientY }: MouseEvent): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard) return;
  const cover = document.body.appendChild(document.createElement('div'));
  cover.style.cssText =
    'position: fixed; z-index: 20; width: 4rem; height: 4rem; margin: -2rem; touch-action: none;' +
    `left: ${clientX}px; top: ${clientY}px`;
  // Else it would take the focus from a board.
  cover.onmousedown = (event) => event.preventDefault();
  const remove = (): void => cover.remove();
  cover.animate(null, DOUBLE_TAP).finished.then(remove, remove);
}

/** For a screen on which any key may start a game, whose first input the second tap would be. */
export function absorbSecondTapOnKey(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('.key')) absorbSecondTap(event);
}

/** For buttons that appear under a finger. A dialog lies above the cover of `absorbSecondTap`. */
export function ignoreSecondTap(element: Element): void {
  element.animate({ pointerEvents: ['none', 'none'] }, DOUBLE_TAP);
}
