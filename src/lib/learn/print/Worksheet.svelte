<script lang="ts">
  import { questionOf, solve, typeset, type Problem } from '../../games/shared/rules/problem';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { formatNumber, inContext, t } from '../../locales/text';
  import Paper from './Paper.svelte';
  import SheetHeading from './SheetHeading.svelte';

  const ROWS_AT_MOST = 20;

  let { questions, subject }: { questions: Problem[]; subject: string } = $props();
  const columns = $derived(Math.max(2, Math.ceil(questions.length / ROWS_AT_MOST)));
  const rows = $derived(Math.ceil(questions.length / columns));
</script>

{#snippet list(isKey: boolean)}
  <ol
    style:--rows={rows}
    style:font-size="{rows < ROWS_AT_MOST ? 1.9 : columns === 2 ? 1.5 : 1.2}em"
  >
    {#each questions as problem, index (index)}
      <li>
        <small class="quiet">{formatNumber(index + 1)}</small>
        <span class="line" dir="ltr">
          <span class="question"><Sum text="{typeset(questionOf(problem))} =" /></span>
          <strong>{isKey ? formatNumber(solve(problem)) : '\u00a0'}</strong>
        </span>
      </li>
    {/each}
  </ol>
{/snippet}

<Paper label={t('Worksheet')}>
  <SheetHeading title={t('Worksheet')} note={subject} />
  <p class="blanks"><span>{t('Name')}</span><span>{t('Date')}</span></p>
  {@render list(false)}
</Paper>
<Paper label={inContext('answer sheet', 'Answers')}>
  <SheetHeading title={inContext('answer sheet', 'Answers')} note={subject} />
  {@render list(true)}
</Paper>

<style>
  .blanks {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 2em;
    padding-top: 0.75em;
  }
  .blanks span,
  strong {
    border-bottom: 1px solid var(--quiet);
  }
  ol {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), minmax(0, 1fr));
    column-gap: 1em;
  }
  li,
  .line {
    display: flex;
    align-items: baseline;
    gap: 0.375em;
  }
  li {
    align-self: center;
  }
  small {
    flex: none;
    align-self: center;
    width: 1.9em;
    border: 1px solid #b4b7d0;
    border-radius: 50%;
    font-size: 0.5em;
    line-height: 1.75;
    text-align: center;
  }
  .line {
    flex: 1;
  }
  .question {
    min-width: 4.75em;
    text-align: end;
    white-space: nowrap;
  }
  strong {
    flex: 0 1 4em;
    text-align: center;
  }
</style>
