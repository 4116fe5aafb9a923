<script lang="ts">
  import Words from '../../ui/Words.svelte';
  import { timeUntilNext } from './days';
  import { watchMinute } from './minute.svelte';

  /** Shows nothing once `day` is over. */
  let { day }: { day: string } = $props();
  const clock = watchMinute();
</script>

{#if day === clock.today}
  <small class="quiet"><Words text={timeUntilNext(new Date(clock.now))} /></small>
{/if}

<style>
  small {
    font-size: 0.8125em;
  }
</style>
