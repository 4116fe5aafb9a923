<script lang="ts">
  import type { Round } from '../../../../engine/record';
  import { formatList } from '../../../../locales/format';
  import { t } from '../../../../locales/text';
  import { verdictName, verdictOf } from '../verdicts';
  import Mark from './Mark.svelte';

  /** One cue's rounds. `first` is the number of the first that was scored. */
  let { rounds, first }: { rounds: Round[]; first: number } = $props();

  function valuesOf(round: Round, index: number): { verdict: string; round: number } {
    return { verdict: verdictName(verdictOf(round)), round: first + index };
  }

  const summary = $derived.by(() => {
    const wrong = rounds.flatMap((round, index) =>
      round.right ? [] : t('{verdict} in round {round}', valuesOf(round, index)),
    );
    return wrong.length > 0
      ? t('Right in every round but: {mistakes}', { mistakes: formatList(wrong, 'unit') })
      : t('Right in every round');
  });
</script>

<div class="drawing" dir="ltr" role="img" aria-label={summary} data-testid="strip">
  {#each rounds as round, index (index)}
    <Mark
      verdict={verdictOf(round)}
      title={t('Round {round}: {verdict}', valuesOf(round, index))}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(20, minmax(0, 1.125rem));
    justify-content: space-between;
    gap: 2px 1px;
  }
</style>
