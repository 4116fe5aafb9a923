<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameSummary } from '../../../../engine/record';
  import { formatTime } from '../../../../locales/format';
  import { sentenceCase } from '../../../../locales/sentence-case';
  import { t } from '../../../../locales/text';
  import Dialog from '../../../../ui/Dialog.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import Meter from '../../../../ui/Meter.svelte';
  import Words from '../../../../ui/Words.svelte';
  import type { PreferenceProps } from '../../../game';
  import { GOAL, goalOf, isGoal } from '../../day';
  import { info, percent } from '../../info';
  import type { NBackSettings } from '../../rules/variants';

  interface Props extends PreferenceProps {
    /** Those that were finished today, newest first. */
    games: GameSummary<NBackSettings>[];
    line?: string;
    close: () => void;
  }
  let { games, line, preferences, setPreference, close }: Props = $props();

  const firstGoal = untrack(() => goalOf(preferences));
  let typed: number | null = $state(firstGoal);
  const goal = $derived(goalOf(preferences));

  function setGoal(games: number | null): void {
    typed = games;
    // On the way to a refused 500, the 5 and the 50 must not be kept.
    setPreference('smartipants.goal', isGoal(games) ? games : firstGoal);
  }
</script>

<Dialog title={t('Today')} oncancel={close}>
  <!-- Takes the first focus, so that no keyboard covers the list. -->
  <div class="stack summary" tabindex="-1">
    <p><Words text={line ?? t('The games that you finish today will show here.')} /></p>
    <Meter share={games.length / goal} />
    {#if games.length >= goal}<strong>{t('You reached your goal!')}</strong>{/if}
  </div>
  <NumberField
    label={t('Your goal, in games a day')}
    bind:value={() => typed, setGoal}
    error={isGoal(typed) ? undefined : t('Choose a whole number from {least} to {most}.', GOAL)}
  />
  {#if games.length > 0}
    <ol aria-label={t('Today’s games')}>
      {#each games as game (game.id)}
        <li>
          <small class="quiet">{formatTime(game.startedAt, { timeStyle: 'short' })}</small>
          <span>{sentenceCase(info.describe(game.settings))}</span>
          <strong class={{ passed: info.canBeBest?.(game) }}>{percent(game.stats.accuracy)}</strong>
        </li>
      {/each}
    </ol>
  {/if}
  <button class="key primary" onclick={close}>{t('Done')}</button>
</Dialog>

<style>
  .summary {
    text-align: center;
  }
  .summary strong,
  .passed {
    color: var(--right);
  }
  ol {
    font-size: 0.9375rem;
    text-align: start;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.625rem;
    padding-block: 0.375rem;
    line-height: 1.2;
  }
  li + li {
    border-top: 1px solid var(--key);
  }
  /* Done stays in reach under a long list, unless it would cover the goal. */
  @media (min-height: 26rem) {
    button {
      position: sticky;
      bottom: -0.25rem;
    }
  }
</style>
