<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../locales/text';
  import Icon from '../ui/Icon.svelte';
  import { ignoreSecondTap } from '../ui/input/double-tap';

  /** Hides the whole page, which stays as it is underneath. Without `onback`, it cannot be closed. */
  interface Props {
    title: string;
    onback?: () => void;
    children: Snippet;
  }
  let { title, onback, children }: Props = $props();
  let dialog: HTMLDialogElement;
  let heading: HTMLHeadingElement;

  function raise(): void {
    if (!dialog?.isConnected) return;
    dialog.close();
    dialog.showModal();
    heading.focus();
  }

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    // The dialog that opened last lies on top, and a game that pauses opens one.
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ target }) => target !== dialog)) raise();
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    return () => {
      observer.disconnect();
      ignoreSecondTap(document.body);
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  });

  // The button that was pressed is gone, and a screen reader should hear where it is now.
  $effect(() => {
    void title;
    if (!dialog.querySelector('input')) heading.focus();
    dialog.scrollTop = 0;
  });

  function cancel(event: Event): void {
    event.preventDefault();
    onback?.();
  }
</script>

<!-- A browser closes a dialog on a second Escape. No key may reach a game underneath. -->
<dialog
  bind:this={dialog}
  aria-label={title}
  data-testid="gate"
  oncancel={cancel}
  onclose={() => dialog?.open || raise()}
  {@attach (element) => element.addEventListener('keydown', (event) => event.stopPropagation())}
>
  <div class="stack">
    <div class="top">
      {#if onback}
        <button class="round" aria-label={t('Back')} onclick={onback}><Icon name="back" /></button>
      {/if}
      <h2 bind:this={heading} tabindex="-1"><bdi>{title}</bdi></h2>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    margin: 0;
    padding: max(0.75rem, env(safe-area-inset-top)) max(1rem, env(safe-area-inset-right))
      max(1rem, env(safe-area-inset-bottom)) max(1rem, env(safe-area-inset-left));
    border: 0;
    background: var(--background);
    color: inherit;
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
  }
  .stack {
    gap: 0.75rem;
    max-width: 56rem;
    margin-inline: auto;
  }
  .top {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr) 2.75rem;
    align-items: center;
    min-height: 2.75rem;
  }
  h2 {
    grid-column: 2;
    outline: none;
    font-size: 1.625rem;
    text-align: center;
  }
</style>
