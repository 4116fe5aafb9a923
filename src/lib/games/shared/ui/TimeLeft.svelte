<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ms } from '../../../engine/record';
  import { plural } from '../../../locales/text';
  import Figure from '../../../ui/Figure.svelte';
  import Words from '../../../ui/Words.svelte';
  import { STAGE_COLOURS, stageOf } from './time-left';

  let { left }: { left: Ms } = $props();

  const stage = $derived(stageOf(left));
  const seconds = $derived(Math.ceil(left / 1000));
  // Said once a stage, not once a second.
  const warning = $derived(
    stage === 'warning' || stage === 'error'
      ? plural(
          untrack(() => seconds),
          '{count} second left',
          '{count} seconds left',
        )
      : '',
  );
</script>

<div class={stage} data-stage={stage} style="color: {STAGE_COLOURS[stage]}">
  <Figure value={seconds} label={plural(seconds, 'second', 'seconds')} testid="timer" />
  <span class="unseen" role="status"><Words text={warning} /></span>
</div>

<style>
  .warning :global(strong) {
    text-decoration: underline dotted 3px;
  }
  .error :global(strong) {
    text-decoration: underline 3px;
  }
  .flashing :global(strong) {
    padding: 0 0.375rem;
    border-radius: 0.5rem;
    /* Shows only in forced colours. */
    outline: 3px solid transparent;
    background: var(--wrong);
    color: var(--background);
    animation: flash 600ms infinite;
  }
  @keyframes flash {
    50% {
      opacity: 0.45;
    }
  }
</style>
