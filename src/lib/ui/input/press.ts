import type { Attachment } from 'svelte/attachments';

const SUNK_FOR = 90;

/** Pushes a `.key` down for a moment. `:active` misses a quick tap, and a key of the keyboard. */
export function sink(key: Element | null | undefined): void {
  key?.setAttribute('data-sunk', '');
  setTimeout(() => key?.removeAttribute('data-sunk'), SUNK_FOR);
}

/** If a press has replaced its own key, its click would land on whatever stands there now. */
function dropStrayClick(this: HTMLElement, event: TouchEvent): void {
  if (!this.isConnected && event.cancelable) event.preventDefault();
}

/** One press is one call, made when the finger goes down. Keys and screen readers still click. */
export function press(call: () => void): Attachment<HTMLElement> {
  return (element) => {
    let pointerWentDown = false;
    const listening = new AbortController();
    const options = { signal: listening.signal };

    function onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return;
      pointerWentDown = true;
      sink(element);
      call();
    }
    function onClick(event: MouseEvent): void {
      if (!pointerWentDown || event.detail === 0) call();
      pointerWentDown = false;
    }
    function onKeyDown(event: KeyboardEvent): void {
      // A held Enter clicks again and again.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    }

    element.addEventListener('pointerdown', onPointerDown, options);
    element.addEventListener('click', onClick, options);
    element.addEventListener('keydown', onKeyDown, options);
    // Else a mouse would leave the focus here, and Space or Enter would press this key again.
    element.addEventListener('mousedown', (event) => event.preventDefault(), options);
    // Has no signal, as it must outlast the element.
    element.addEventListener('touchend', dropStrayClick);
    return () => listening.abort();
  };
}
