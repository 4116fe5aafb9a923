<script lang="ts">
  import { formatNumber } from '../../../locales/text';
  import Words from '../../../ui/Words.svelte';
  import { typeset } from '../../shared/rules/problem';
  import Sum from '../../shared/ui/Sum.svelte';
  import type { Step, Strategy } from '../teaching/strategy';
  import Counters from './Counters.svelte';
  import { ideaText } from './idea-text';
  import NumberLine from './NumberLine.svelte';
  import { spokenStep } from './speech';

  let { strategy }: { strategy: Strategy } = $props();

  const { picture, steps } = $derived(strategy);
  /** A wide or low picture has its working under it, and any other has it at its side. */
  const isWide = $derived(
    picture.kind === 'line' || picture.height <= 2 || picture.width > 2.2 * picture.height,
  );

  /** Sets a sum at the side of its own rows. */
  function rowsOf({ tone }: Step): number {
    const own =
      picture.kind === 'line' ? [] : picture.counters.filter((each) => each.tone === tone);
    return new Set(own.map(({ y }) => y)).size;
  }

  function sumOf({ terms, operator }: Step): string {
    return typeset(`${terms.map(formatNumber).join(` ${operator} `)} =`);
  }
</script>

{#snippet working(step: Step, isLast: boolean)}
  <p class={['step', step.tone, { isLast }]} dir="ltr" style="--rows: {rowsOf(step)}">
    <span aria-hidden="true">
      <Sum text={sumOf(step)} />
      <b><Sum text={formatNumber(step.result)} /></b>
    </span>
    <span class="unseen">{spokenStep(step)}</span>
  </p>
{/snippet}

<section data-testid="teaching">
  <div class={['card', { isWide }]}>
    <h2><Words text={ideaText(strategy)} /></h2>
    <div class="picture" dir="ltr">
      {#if picture.kind === 'line'}<NumberLine {picture} />{:else}<Counters {picture} />{/if}
    </div>
    <div class="steps" dir="ltr">
      {#each steps.slice(0, -1) as step, index (index)}{@render working(step, false)}{/each}
    </div>
    {@render working(steps[steps.length - 1], true)}
  </div>
</section>

<style>
  section {
    --first: #5eead4;
    --second: var(--yellow);
    --third: #ff9ed2;
    --removed: #ff9d9d;
    flex: 1;
    min-height: 0;
    border-radius: 1.5rem;
    background: var(--surface);
    container-type: size;
    forced-color-adjust: none;
  }
  .card {
    display: grid;
    grid-template:
      'idea idea' auto 'picture steps' minmax(0, 1fr) 'last last' auto / minmax(0, 1fr)
      auto;
    gap: 2cqh 0;
    height: 100%;
    padding: 4cqh 4cqw;
    font-size: clamp(0.9375rem, min(5.6cqw, 8cqh), 2rem);
    text-align: center;
  }
  .isWide {
    grid-template: 'idea' auto 'picture' minmax(0, 1fr) 'steps' auto 'last' auto / minmax(0, 1fr);
  }
  h2 {
    grid-area: idea;
    font-size: 0.95em;
    text-wrap: balance;
  }
  .picture {
    display: flex;
    grid-area: picture;
    align-items: center;
    justify-content: center;
  }
  .steps {
    display: flex;
    flex-direction: column;
    grid-area: steps;
    justify-content: space-evenly;
  }
  .isWide .steps {
    flex-flow: row wrap;
  }
  .card:not(.isWide) .steps > .step {
    display: grid;
    flex: var(--rows) 1 0;
    align-content: center;
    min-height: 1.2em;
  }
  .step {
    position: relative;
    padding-inline: 0.4em;
    font-weight: 900;
    line-height: 1.2;
    white-space: nowrap;
  }
  .isLast {
    grid-area: last;
    font-size: 1.15em;
    white-space: normal;
  }
  .isLast b {
    display: inline-block;
    padding: 0 0.35em;
    border-radius: 0.4em;
    background: var(--text);
    color: var(--background);
  }
  b {
    font-weight: inherit;
  }
  .first {
    color: var(--first);
  }
  .second {
    color: var(--second);
  }
  .third {
    color: var(--third);
  }
  .removed {
    color: var(--removed);
  }
</style>
