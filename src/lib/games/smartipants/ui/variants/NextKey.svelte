<script lang="ts">
  import { inContext, t } from '../../../../locales/text';
  import { isOnControl, keyOf } from '../../../../ui/input/keys';
  import { press } from '../../../../ui/input/press';
  import Words from '../../../../ui/Words.svelte';

  let { isPlaying, onpress }: { isPlaying: boolean; onpress: () => void } = $props();

  function pressByKey(event: KeyboardEvent): void {
    if (isPlaying && keyOf(event) === 'enter' && !isOnControl(event)) onpress();
  }
</script>

<svelte:window onkeydown={pressByKey} />

<button
  class="key primary"
  aria-label={t('Next')}
  aria-keyshortcuts="Enter"
  {@attach press(() => onpress())}
>
  <Words text={t('Next')} />
  <kbd class="hint" translate="no">{inContext('key', 'Enter')}</kbd>
</button>

<style>
  button.key {
    --basis: 100%;
    min-height: 3rem;
  }
</style>
