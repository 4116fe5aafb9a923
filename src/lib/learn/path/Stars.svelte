<script lang="ts">
  import star from 'virtual:picture/star';
  import { t } from '../../locales/text';
  import Picture from '../../ui/Picture.svelte';

  const STARS = [1, 2, 3];

  let { count }: { count: number } = $props();
</script>

<span class="stars" role="img" aria-label={t('Stars: {count} of 3', { count })}>
  {#each STARS as each (each)}
    <span class={{ missing: each > count }}><Picture src={star} size="1.125em" /></span>
  {/each}
</span>

<style>
  .stars {
    display: flex;
  }
  .missing {
    filter: grayscale(1);
    opacity: 0.3;
    scale: 0.8;
  }
</style>
