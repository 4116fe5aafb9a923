<script lang="ts">
  import Sentence from '../../../../locales/Sentence.svelte';
  import { formatNumber, plural, t } from '../../../../locales/text';
  import Figures from '../../../../ui/Figures.svelte';
  import Words from '../../../../ui/Words.svelte';
  import type { ReviewProps } from '../../../game';
  import { percent } from '../../info';
  import type { NBackSettings } from '../../rules/variants';
  import { adviceOn } from './coach';
  import { linesOf } from './lines';
  import RoundStrip from './RoundStrip.svelte';

  let { record, recent, preferences, play }: ReviewProps<NBackSettings> = $props();

  const { rounds, score } = $derived(record.result);
  const lines = $derived(linesOf(record));
  const advice = $derived(play && adviceOn({ record, recent, preferences }));
</script>

{#snippet points()}<strong data-testid="points">{formatNumber(score)}</strong>{/snippet}

{#if rounds.length > 0}
  <div class="panel" data-testid="scoreboard">
    <header class="quiet">
      <p>
        <Sentence
          text={plural(rounds.length, '{score} of {count} point', '{score} of {count} points')}
          parts={{ score: points }}
        />
      </p>
      {#if advice}<section aria-label={t('Coach')}><Words text={advice} /></section>{/if}
    </header>
    <ul>
      {#each lines as line (line.name)}
        <li>
          <span>{line.name}</span>
          <RoundStrip rounds={line.rounds} first={record.settings.n + 1} />
          <strong>{percent(line.accuracy)}</strong>
        </li>
      {/each}
    </ul>
  </div>
{:else if record.origin === 'imported'}
  <Figures
    figures={lines.map(({ name, accuracy }) => ({ value: percent(accuracy), label: name }))}
  />
{/if}

<style>
  .panel {
    display: grid;
    gap: 0.25rem;
    padding: 0.5rem 0.75rem;
    font-size: 0.875rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.75rem;
  }
  p strong {
    color: var(--text);
    font-size: 1.25rem;
  }
  ul {
    display: grid;
    grid-template-columns: fit-content(28%) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.375rem 0.5rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  li {
    display: contents;
  }
  li strong {
    color: var(--accent);
    font-size: 1rem;
    text-align: end;
    overflow-wrap: normal;
  }
  @media (min-width: 40rem) and (min-height: 40rem) {
    .panel {
      gap: 0.625rem;
      padding: 0.875rem 1.125rem;
      font-size: 1rem;
    }
    ul {
      gap: 0.75rem;
    }
  }
</style>
