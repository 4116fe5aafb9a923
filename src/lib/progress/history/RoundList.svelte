<script lang="ts">
  import type { GameRecord } from '../../engine/record';
  import { chartsFor } from '../../games/shared/ui/charts';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { minutesAndSeconds, tenthsOfSeconds } from '../../locales/format';
  import Sentence from '../../locales/Sentence.svelte';
  import { inContext, t } from '../../locales/text';
  import Icon from '../../ui/Icon.svelte';

  let { record }: { record: GameRecord } = $props();

  const charts = $derived(chartsFor(record.game));
  let isOpen = $state(false);
</script>

<details class="panel" bind:open={isOpen}>
  <summary>{t('Round by round')} <Icon name={isOpen ? 'up' : 'down'} /></summary>
  {#if isOpen}
    <ol data-testid="rounds">
      {#each record.result.rounds as round, index (index)}
        {const description = $derived(charts.describeRound(round))}
        <li>
          <span class="quiet">{minutesAndSeconds(round.at)}</span>
          <span class={round.right ? 'right' : 'wrong'}>
            <Icon name={round.right ? 'check' : 'cross'} />
            <span class="unseen">
              {round.right ? inContext('answer', 'Right') : inContext('answer', 'Wrong')}
            </span>
          </span>
          <span>
            {#if typeof description === 'string'}{description}{:else}{#snippet sum()}<Sum
                  text={description.sum}
                />{/snippet}<Sentence text={description.text} parts={{ sum }} />{/if}
          </span>
          <span class="quiet">{tenthsOfSeconds(round.took)}</span>
        </li>
      {/each}
    </ol>
  {/if}
</details>

<style>
  details {
    padding-block: 0;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.75rem;
    font-weight: 800;
    cursor: pointer;
  }
  ol {
    padding-bottom: 0.75rem;
    font-size: 0.9375rem;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto auto 1fr auto;
    gap: 0.5rem;
  }
  .right {
    color: var(--right);
  }
  .wrong {
    color: var(--wrong);
  }
</style>
