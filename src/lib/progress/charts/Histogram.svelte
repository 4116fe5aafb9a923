<script lang="ts">
  import type { Measure } from '../../games/shared/ui/charts';
  import Sentence from '../../locales/Sentence.svelte';
  import { formatNumber, plural, t } from '../../locales/text';
  import { barsOf, playersBehind, type Bar, type Counts } from './distribution';

  let { measure, counts, own }: { measure: Measure; counts: Counts; own?: number } = $props();

  const bars = $derived(barsOf(counts, own));
  const tallest = $derived(Math.max(...bars.map(({ players }) => players)));
  const format = $derived(measure.format ?? formatNumber);

  function labelOf({ from, to, isOwn }: Bar): string {
    const values = from === to ? format(to) : t('{from} to {to}', { from, to: format(to) });
    return isOwn ? t('{values}, your place', { values }) : values;
  }
</script>

<figure>
  <figcaption>
    <span class="quiet">{measure.label}</span>
    {#if own !== undefined}
      <span>
        <Sentence
          text={plural(
            playersBehind(counts, own, measure),
            '<b>{own}</b>, ahead of {count} player',
            '<b>{own}</b>, ahead of {count} players',
            { own: format(own) },
          )}
        />
      </span>
    {/if}
  </figcaption>
  <div dir="ltr" aria-hidden="true">
    <div class="bars drawing">
      {#each bars as { from, players, isOwn } (from)}
        <span class={{ isOwn }} style="height: {(100 * players) / tallest}%">
          {#if isOwn}<b>{t('You')}</b>{/if}
        </span>
      {/each}
    </div>
    <p class="quiet">
      <span>{format(bars[0].from)}</span><span>{format(bars[bars.length - 1].to)}</span>
    </p>
  </div>
  <div class="unseen">
    <table aria-label={t('{measure} of all players', { measure: measure.label })}>
      <thead>
        <tr><th scope="col">{measure.label}</th><th scope="col">{t('Players')}</th></tr>
      </thead>
      <tbody>
        {#each bars.filter(({ players, isOwn }) => players || isOwn) as bar (bar.from)}
          <tr>
            <th scope="row">
              {labelOf(bar)}
            </th>
            <td>{formatNumber(bar.players)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure {
    position: relative;
  }
  figcaption,
  p {
    display: flex;
    justify-content: space-between;
    font-size: 0.875rem;
  }
  p {
    font-size: 0.75rem;
  }
  figcaption :global(strong),
  b {
    color: var(--accent);
  }
  .bars {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 3.5rem;
    margin-top: 1.25rem;
    border-bottom: 1px solid #6a70b0;
    forced-color-adjust: none;
  }
  .bars span {
    position: relative;
    flex: 1;
    border-radius: 0.25rem 0.25rem 0 0;
    background: #6a70b0;
  }
  .bars .isOwn {
    min-height: 3px;
    background: var(--accent);
  }
  b {
    position: absolute;
    bottom: 100%;
    inset-inline-start: 50%;
    font-size: 0.75rem;
    transform: translateX(-50%);
  }
</style>
