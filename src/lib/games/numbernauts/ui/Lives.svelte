<script lang="ts">
  import heart from 'virtual:picture/red-heart';
  import { range } from '../../../engine/random';
  import { plural } from '../../../locales/text';
  import Picture from '../../../ui/Picture.svelte';
  import { LIVES } from '../rules/scoring';

  let { lives }: { lives: number } = $props();
</script>

<span
  class="lives"
  role="img"
  aria-label={plural(lives, '{count} life', '{count} lives')}
  data-testid="lives"
>
  {#each range(1, LIVES) as life (life)}
    <span class={{ lost: life > lives }}><Picture src={heart} size="1.25em" /></span>
  {/each}
</span>

<style>
  .lives {
    display: flex;
  }
  span {
    transition:
      transform 300ms,
      opacity 300ms;
  }
  .lost {
    opacity: 0.3;
    filter: grayscale(1);
    transform: scale(0.65);
  }
</style>
