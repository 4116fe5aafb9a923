<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One under the other on a phone, and side by side where there is room. */
  interface Props {
    first: Snippet;
    second: Snippet;
    isSecondWider?: boolean;
  }
  let { first, second, isSecondWider = false }: Props = $props();
</script>

<div class={['stack columns', { isSecondWider }]}>
  <div class="stack">{@render first()}</div>
  <div class="stack">{@render second()}</div>
</div>

<style>
  @media (min-width: 40rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .isSecondWider {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }
</style>
