<script lang="ts">
  import type { GameRecord, Round } from '../../../engine/record';
  import Figures from '../../../ui/Figures.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import RoundBars from '../../../ui/RoundBars.svelte';
  import { counted, tenthsOfSeconds } from '../../../ui/words';
  import { typeset } from '../problem';

  const MISTAKES_SHOWN = 2;

  let { record }: { record: GameRecord } = $props();

  const { rounds, stats } = $derived(record.result);
  let showsAll = $state(false);
  const missed = $derived(rounds.filter(({ right }) => !right));
  // A race keeps a problem until it is solved, so one problem can be missed many times.
  const firstMisses = $derived(
    missed.filter(({ subject }, index) => subject !== missed[index - 1]?.subject),
  );
  const listed = $derived(showsAll ? rounds : firstMisses.slice(0, MISTAKES_SHOWN));
  const figures = $derived([
    {
      value: `${Math.round((100 * stats.right) / (stats.right + stats.wrong || 1))}%`,
      label: 'right',
    },
    { value: tenthsOfSeconds(stats.medianMs), label: 'a question' },
    { value: stats.streak, label: 'in a row' },
  ]);

  function remarkOn({ right, given, took }: Round): string {
    if (right) return tenthsOfSeconds(took);
    return given === null ? 'skipped' : `you said ${typeset(given)}`;
  }
</script>

{#if rounds.length > 0}
  <Figures {figures} />
  <section class="panel" aria-label="Review">
    <RoundBars {rounds} />
    <ol data-testid="review">
      {#each listed as round, index (index)}
        <li>
          <strong>{typeset(round.subject)} = {round.expected}</strong>
          <span class="quiet">
            <Icon name={round.right ? 'check' : 'cross'} />
            <span class="unseen">{round.right ? 'Right,' : 'Wrong,'}</span>
            {remarkOn(round)}
          </span>
        </li>
      {/each}
    </ol>
    {#if showsAll || listed.length < rounds.length}
      <button class="link" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
        {showsAll ? 'Show less' : `Show all ${counted(rounds.length, 'answer')}`}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.375rem;
    padding-top: 0.375rem;
  }
  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  li > span {
    font-size: 0.875rem;
  }
  button {
    justify-content: center;
    margin: -0.625rem 0 -0.75rem;
    font-size: 0.875rem;
  }
</style>
