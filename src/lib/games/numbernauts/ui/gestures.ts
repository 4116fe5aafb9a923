import type { Attachment } from 'svelte/attachments';
import type { Direction } from '../rules/grid';

const SWIPE_PIXELS = 24;

interface Gestures {
  swipe: (direction: Direction) => void;
  tap: (cell: number) => void;
}

function cellAt({ target }: Event): number | null {
  const cell = target instanceof Element && target.closest<HTMLElement>('[data-cell]');
  return cell ? Number(cell.dataset.cell) : null;
}

/** A tap counts when the finger lifts, since until then it may still become a swipe. */
export function gestures({ swipe, tap }: Gestures): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let touch: { id: number; x: number; y: number; cell: number | null } | null = null;
    let pointerWentDown = false;

    function onDown(event: PointerEvent): void {
      if (event.button !== 0) return;
      pointerWentDown = true;
      touch = { id: event.pointerId, x: event.clientX, y: event.clientY, cell: cellAt(event) };
    }
    function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
      if (touch?.id !== pointerId) return;
      const [across, down] = [clientX - touch.x, clientY - touch.y];
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      touch = null;
      if (Math.abs(across) > Math.abs(down)) swipe(across > 0 ? 'right' : 'left');
      else swipe(down > 0 ? 'down' : 'up');
    }
    function onUp({ pointerId, type }: PointerEvent): void {
      if (touch?.id !== pointerId) return;
      if (type === 'pointerup' && touch.cell !== null) tap(touch.cell);
      touch = null;
    }
    // A screen reader clicks with no pointer.
    function onClick(event: MouseEvent): void {
      const cell = cellAt(event);
      if (cell !== null && (!pointerWentDown || event.detail === 0)) tap(cell);
      pointerWentDown = false;
    }

    element.addEventListener('pointerdown', onDown, options);
    element.addEventListener('click', onClick, options);
    // The focus stays with the astronaut.
    element.addEventListener('mousedown', (event) => event.preventDefault(), options);
    window.addEventListener('pointermove', onMove, options);
    window.addEventListener('pointerup', onUp, options);
    window.addEventListener('pointercancel', onUp, options);
    return () => listening.abort();
  };
}
