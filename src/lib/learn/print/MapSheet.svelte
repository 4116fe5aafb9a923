<script lang="ts">
  import { PARTS } from '../../games/shared/rules/path';
  import { knownLine } from '../../games/shared/ui/stage-names';
  import { t } from '../../locales/text';
  import type { Learner } from '../../stats/learn/learner';
  import { factState } from '../../stats/learn/progress';
  import { gridOf, stateName } from '../../fact-map/cells';
  import FactTable from '../../fact-map/FactTable.svelte';
  import Legend from '../../fact-map/Legend.svelte';
  import Mark from '../../fact-map/Mark.svelte';
  import { partProgress } from '../../fact-map/parts';
  import Paper from './Paper.svelte';
  import SheetHeading from './SheetHeading.svelte';

  const TABLES = PARTS.map((part) => ({ part, grid: gridOf(part) })).filter(
    ({ grid }) => grid.edge.length > 0,
  );

  let { learner, name, date }: { learner: Learner; name: string; date: string } = $props();
</script>

<Paper label={t('Fact map')}>
  <SheetHeading title={t('Fact map')} note={name ? t('{name}, {date}', { name, date }) : date} />
  <div class="tables">
    {#each TABLES as { part, grid } (part)}
      {const { known, total } = $derived(partProgress(learner, part))}
      <div>
        <h3>{knownLine(part, known, total)}</h3>
        <FactTable {part} {grid}>
          {#snippet content({ fact, text })}
            {const state = $derived(factState(learner, fact))}
            <span class="cell">
              <Mark {state} {text} /><span class="unseen">{stateName(state)}</span>
            </span>
          {/snippet}
        </FactTable>
      </div>
    {/each}
  </div>
  <Legend />
  <p class="quiet">
    {t(
      'Read − and ÷ backwards: start at a square, take away or share by its row, and the answer is its column.',
    )}
  </p>
</Paper>

<style>
  .tables {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1em 1.5em;
  }
  h3 {
    margin-bottom: 0.25em;
    font-size: 1em;
  }
  .cell {
    position: relative;
    display: block;
    height: var(--row);
    padding: 0.1em;
  }
  p {
    font-size: 0.75em;
    text-align: center;
  }
</style>
