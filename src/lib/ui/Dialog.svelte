<script lang="ts">
  import type { Snippet } from 'svelte';
  import { absorbSecondTap, ignoreSecondTap } from './input/double-tap';
  import Words from './Words.svelte';

  interface Props {
    title: string;
    /** Called on Escape or the system's Back. The dialog is open for as long as it is rendered. */
    oncancel: () => void;
    /** For content that has a heading of its own. */
    hideTitle?: boolean;
    children: Snippet;
  }
  let { title, oncancel, hideTitle = false, children }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const [element, opener] = [dialog, document.activeElement];
    element.showModal();
    // It may open under the finger, with a key that closes it or deletes something.
    ignoreSecondTap(element);
    return () => {
      // Removing a dialog, unlike closing it, does not give the focus back.
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  });

  function cancel(event: Event): void {
    event.preventDefault();
    oncancel();
  }

  // A browser closes a dialog on a second Escape, whatever the page says.
  function reopen(): void {
    if (dialog?.isConnected) dialog.showModal();
  }
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  oncancel={cancel}
  onclose={reopen}
  onclickcapture={absorbSecondTap}
>
  <div class="stack">
    {#if !hideTitle}<h2><Words text={title} /></h2>{/if}
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(100vw - 24px, var(--dialog-width, 26rem));
    max-width: none;
    max-height: calc(100dvh - 24px);
    padding: 1.25rem min(1rem, 5vw);
    border: 2px solid var(--key);
    border-radius: 1.5rem;
    background: #181b3c;
    color: inherit;
    font-size: max(1rem, 1em);
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
    animation: rise 160ms ease-out;
  }
  dialog::backdrop {
    background: #070818b0;
  }
  div {
    gap: 0.875rem;
  }
  h2 {
    font-size: 1.625rem;
    text-align: center;
  }
  @keyframes rise {
    from {
      transform: translateY(1rem);
    }
  }
</style>
