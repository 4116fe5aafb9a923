<script lang="ts">
  import { base } from '$app/paths';
  import { plural, t } from '../../../../locales/text';
  import Icon from '../../../../ui/Icon.svelte';
  import Words from '../../../../ui/Words.svelte';
  import type { DayProps } from '../../../game';
  import { describeDay, finishedGames, goalOf } from '../../day';
  import type { NBackSettings } from '../../rules/variants';
  import DayDialog from './DayDialog.svelte';

  let { games, place, preferences, setPreference }: DayProps<NBackSettings> = $props();

  let isOpen = $state(false);
  const finished = $derived(finishedGames(games));
  const goal = $derived(goalOf(preferences));
  const share = $derived(Math.min(1, finished.length / goal));
  const line = $derived(describeDay(games, preferences));
</script>

<div class={['day', place]}>
  <button class="link" aria-haspopup="dialog" data-testid="day" onclick={() => (isOpen = true)}>
    <span class={['ring', { isFull: share === 1 }]} style="--share: {share}turn">
      {#if share === 1}<Icon name="check" />{/if}
    </span>
    <Words
      text={line ?? plural(goal, 'Today’s goal: {count} game', 'Today’s goal: {count} games')}
    />
    <Icon name="forward" />
  </button>
  {#if place === 'start'}
    <a class="link" href="{base}/progress?import">{t('Import from Brain Workshop')}</a>
  {/if}
</div>
{#if isOpen}
  <DayDialog games={finished} {line} {preferences} {setPreference} close={() => (isOpen = false)} />
{/if}

<style>
  .day {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 1rem;
    font-size: 0.875rem;
  }
  button {
    color: var(--text);
  }
  .result {
    margin-block-start: calc(-1 * var(--gap));
  }
  a {
    font-size: 0.8125rem;
    text-decoration: underline;
  }
  .ring {
    --stroke: 4;
    display: grid;
    flex: none;
    place-items: center;
    width: 1.375rem;
    height: 1.375rem;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--background) 62%, transparent 68%),
      conic-gradient(var(--accent) var(--share), var(--key) 0);
    font-size: 0.75rem;
  }
  .isFull {
    background: var(--right);
    color: var(--background);
  }
  @media (min-width: 40rem) and (min-height: 44rem) {
    .day {
      font-size: 1rem;
    }
  }
</style>
