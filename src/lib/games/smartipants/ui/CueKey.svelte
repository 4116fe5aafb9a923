<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { press } from '../../../ui/press';
  import { CUE_NAMES, type Cue } from '../cues';
  import { keyName } from './keys';

  interface Props {
    cue: Cue;
    key: string;
    /** `taken` is a press that gets no verdict. */
    answer?: 'right' | 'wrong' | 'taken';
    isIdle?: boolean;
    onpress: () => void;
  }
  let { cue, key, answer, isIdle = false, onpress }: Props = $props();
</script>

<button
  class={['key', answer, { pressed: answer, isIdle }]}
  aria-label={CUE_NAMES[cue]}
  aria-keyshortcuts={keyName(key)}
  aria-disabled={isIdle}
  data-testid="cue"
  {@attach press(() => onpress())}
>
  {CUE_NAMES[cue]}
  <kbd class="hint">{keyName(key)}</kbd>
  {#if answer && answer !== 'taken'}<Icon name={answer === 'right' ? 'check' : 'cross'} />{/if}
</button>

<style>
  button {
    --stroke: 3.5;
    position: relative;
    flex-direction: column;
    gap: 0.125rem;
    padding: 0 0.375rem;
    font-size: var(--cue-size, 1.25rem);
  }
  button :global(svg) {
    position: absolute;
    bottom: 0.375rem;
    right: 0.375rem;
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
