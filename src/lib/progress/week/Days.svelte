<script lang="ts">
  import { range } from '../../engine/random';
  import { formatDay } from '../../locales/format';
  import { plural } from '../../locales/text';
  import { DAY, type Day } from '../../stats/days';
  import Icon from '../../ui/Icon.svelte';
  import { DAYS_IN_WEEK } from './week';

  let { played, today }: { played: Map<Day, number>; today: Day } = $props();

  const days = $derived(range(today - DAYS_IN_WEEK + 1, today));
  const count = $derived(days.filter((day) => played.has(day)).length);
</script>

<div role="img" aria-label={plural(count, '{count} day played', '{count} days played')}>
  {#each days as day (day)}
    <p class={{ isToday: day === today }}>
      <span class={{ isPlayed: played.has(day) }}>
        {#if played.has(day)}<Icon name="check" />{/if}
      </span>
      {formatDay(day * DAY, { weekday: 'narrow' })}
    </p>
  {/each}
</div>

<style>
  div {
    --stroke: 3.5;
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.25rem;
  }
  p {
    display: grid;
    justify-items: center;
    font-size: 0.8125rem;
  }
  .isToday {
    font-weight: 900;
  }
  span {
    display: grid;
    place-items: center;
    width: min(1.875rem, 100%);
    aspect-ratio: 1;
    border: 1px solid transparent;
    border-radius: 50%;
    background: #ffffff24;
  }
  .isPlayed {
    background: var(--accent);
    color: var(--background);
  }
</style>
