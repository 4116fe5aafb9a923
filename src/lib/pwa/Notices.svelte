<script lang="ts">
  import { player } from '../storage/player.svelte';
  import Icon from '../ui/Icon.svelte';
  import { stage } from '../ui/stage.svelte';
  import { worker } from './worker.svelte';

  let dismissed: string[] = $state([]);
  const notice = $derived(
    [player.cannotSave && 'storage', worker.hasUpdate && 'update'].find(
      (name) => name && !dismissed.includes(name),
    ),
  );
  let panel: HTMLElement | undefined = $state();
  let isAtBottom = $state(false);

  /** Changes sides when the keyboard has put the focus under the notice. */
  function stepAside(): void {
    const focused = document.activeElement;
    if (!panel || !focused || focused.contains(panel) || panel.contains(focused)) return;
    const { top, bottom } = focused.getBoundingClientRect();
    const own = panel.getBoundingClientRect();
    if (top < own.bottom && bottom > own.top) isAtBottom = !isAtBottom;
  }
</script>

<svelte:window onkeyup={stepAside} />

<aside aria-label="Notices" aria-live="polite">
  {#if notice && stage.count === 0}
    <div bind:this={panel} class={['panel', { isAtBottom }]}>
      {#if notice === 'storage'}
        <p>This device cannot save games: its storage is blocked or full. You can still play.</p>
      {:else}
        <p>A new version is ready.</p>
        <button class="key" onclick={() => worker.takeUpdate()}>Update</button>
      {/if}
      <button class="round" aria-label="Dismiss" onclick={() => dismissed.push(notice)}>
        <Icon name="cross" />
      </button>
    </div>
  {/if}
</aside>

<style>
  div {
    position: fixed;
    inset: max(0.5rem, env(safe-area-inset-top)) 0.5rem auto;
    z-index: 10;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    max-width: 28rem;
    margin: auto;
    padding: 0.5rem 0.25rem 0.625rem 1rem;
    border: 2px solid var(--yellow);
    box-shadow: 0 0.5rem 2rem #000;
  }
  .isAtBottom {
    inset-block: auto max(0.5rem, env(safe-area-inset-bottom));
  }
  p {
    flex: 1;
    font-size: 0.9375rem;
  }
</style>
