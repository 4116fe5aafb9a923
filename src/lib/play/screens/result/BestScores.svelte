<script lang="ts">
  import type { GameInfo } from '../../../games/game';
  import { t } from '../../../locales/text';
  import type { GameRow } from '../../../storage/database';

  /** The top five in one line, with the game that just ended marked. */
  let { info, rows, markedId }: { info: GameInfo; rows: GameRow[]; markedId: string } = $props();

  const scores = $derived(rows.map((row) => ({ id: row.id, ...info.format(row) })));
  /** Five equal figures, such as "n 2", need their units to be told apart. */
  const showsUnits = $derived(
    scores.some((one) =>
      scores.some(({ value, unit }) => value === one.value && unit !== one.unit),
    ),
  );
</script>

<section>
  <h3 id="best-scores" class="caption">{t('Your top five')}</h3>
  <ol data-testid="top-five" aria-labelledby="best-scores" class={{ showsUnits }}>
    {#each scores as { id, value, unit } (id)}
      <li aria-current={id === markedId ? 'true' : undefined}>
        <strong>{value}</strong>
        <small class={showsUnits ? 'quiet' : 'unseen'}>{unit}</small>
      </li>
    {/each}
  </ol>
</section>

<style>
  h3 {
    margin-block: 0.125rem 0.25rem;
    font-size: 0.75rem;
    text-align: center;
  }
  ol {
    display: flex;
    justify-content: center;
    gap: 0.375rem;
    min-height: 2.25rem;
  }
  li {
    position: relative;
    display: grid;
    flex: 0 1 auto;
    place-content: center;
    min-width: min(3.25rem, 17%);
    padding: 0.125rem 0.375rem;
    border: 2px solid transparent;
    border-radius: 1.125rem;
    background: var(--surface);
    line-height: 1.1;
    text-align: center;
  }
  .showsUnits li {
    padding-inline: 0.25rem;
    border-radius: 0.75rem;
  }
  small {
    font-size: 0.75rem;
  }
  li[aria-current] {
    border-color: currentcolor;
    color: var(--accent);
  }
  @media (forced-colors: active) {
    li:not([aria-current]) {
      border-color: Canvas;
    }
  }
</style>
