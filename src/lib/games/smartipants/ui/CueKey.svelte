<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { press } from '../../../ui/input/press';
  import Words from '../../../ui/Words.svelte';
  import { cueName } from '../names';
  import { isSquare, type Track } from '../rules/cues';
  import { keyName, shortcutOf } from './keys';
  import { lazyScreens } from './screens.svelte';

  interface Props {
    cue: Track;
    key: string;
    /** `taken` is a press that gets no verdict. */
    answer?: 'right' | 'wrong' | 'taken';
    isIdle?: boolean;
    onpress: () => void;
  }
  let { cue, key, answer, isIdle = false, onpress }: Props = $props();
</script>

<button
  class={['key', answer, { pressed: answer, isIdle, square: isSquare(cue) }]}
  aria-label={cueName(cue)}
  aria-keyshortcuts={shortcutOf(key)}
  aria-disabled={isIdle}
  data-testid="cue"
  {@attach press(() => onpress())}
>
  {#if isSquare(cue)}
    {const screens = $derived(lazyScreens())}
    {#if screens}<screens.SquareMark square={cue} />{/if}
  {:else}
    <Words text={cueName(cue)} />
    <kbd class="hint" translate="no">{keyName(key)}</kbd>
  {/if}
  {#if answer && answer !== 'taken'}<Icon name={answer === 'right' ? 'check' : 'cross'} />{/if}
</button>

<style>
  button {
    --stroke: 3.5;
    position: relative;
    flex-direction: column;
    gap: 0.125rem;
    padding: 0 0.125rem;
    font-size: var(--cue-size, 1.25rem);
  }
  button :global(svg) {
    position: absolute;
    bottom: 0.375rem;
    inset-inline-end: 0.375rem;
  }
  /* The squares share one row, in the order of their keys. On a phone, Audio goes under them. */
  .square {
    --basis: 15%;
    --mark-size: 1.5em;
    font-size: clamp(1.25rem, 4cqh, 2rem);
  }
  .square :global(svg) {
    bottom: 0.125rem;
    inset-inline-end: 0.125rem;
    font-size: 0.6em;
  }
  @container board (width < 44rem) or (height < 40rem) {
    :global(.square) + button:not(.square) {
      --basis: 100%;
    }
  }
  .isIdle {
    --key: var(--surface);
    color: var(--quiet);
  }
  .pressed {
    --key: var(--accent);
    --key-edge: color-mix(in srgb, var(--key) 60%, #000);
    color: var(--background);
  }
  .right {
    --key: var(--right);
  }
  .wrong {
    --key: var(--wrong);
  }
  @media (forced-colors: active) {
    .pressed {
      border-width: 4px;
    }
  }
</style>
