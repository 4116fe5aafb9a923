<script lang="ts">
  import { base } from '$app/paths';
  import { safeParse } from 'valibot';
  import type { Settings } from '../../engine/record';
  import { boardId, topFiveId } from '../../engine/standing';
  import { errors } from '../../errors/errors.svelte';
  import { newestRules, type Game } from '../../games/game';
  import { dayOf } from '../../locales/format';
  import Sentence from '../../locales/Sentence.svelte';
  import { t } from '../../locales/text';
  import type { GameRow } from '../../storage/database';
  import { player } from '../../profiles/player.svelte';
  import Words from '../../ui/Words.svelte';

  interface Props {
    game: Game;
    settings: Settings;
    /** Undefined until the database has answered. */
    rows: GameRow[] | undefined;
    hasLink?: boolean;
  }
  let { game, settings, rows, hasLink = false }: Props = $props();
  const rules = $derived(newestRules(game));
  const board = $derived(boardId(rules, { settings }));
  const staysEmpty = $derived(errors.cannotSave && !rows?.length);

  /** The name that the player saved these settings under. */
  const savedName = $derived.by(() => {
    const prefix = `${rules.id}.saved.`;
    const entry = Object.entries(player.preferences).find(([field, value]) => {
      const saved = field.startsWith(prefix) ? safeParse(rules.settings, value) : undefined;
      return (
        saved?.success &&
        topFiveId(rules, { settings: saved.output }) === topFiveId(rules, { settings })
      );
    });
    return entry?.[0].slice(prefix.length);
  });
</script>

{#if rules.seats(settings) === 1}
  <section class={['panel', { staysEmpty }]}>
    <header>
      <h2 class="caption">
        {#if savedName === undefined}
          <Words text={t('Your top five · {name}', { name: game.info.describe(settings) })} />
        {:else}
          {#key savedName}<Sentence
              text={t('Your top five · {name}')}
              parts={{ name: savedName }}
            />{/key}
        {/if}
      </h2>
      {#if board && hasLink}
        <a class="link" href="{base}/leaderboards?board={board}">{t('Everyone ›')}</a>
      {/if}
    </header>
    <ol data-testid="top-five">
      {#each rows ?? [] as row (row.id)}
        {const { value, unit } = $derived(game.info.format(row))}
        <li>
          <strong>{value}</strong>
          <small class="quiet">{unit}</small>
          <span class="quiet">{dayOf(row)}</span>
        </li>
      {/each}
    </ol>
    {#if rows?.length === 0}<p class="quiet">{t('Your five best games will show here.')}</p>{/if}
  </section>
{/if}

<style>
  section {
    min-height: 10.25rem;
    padding-block: 0.5rem;
  }
  /* Keeps its room, so that Play does not move under a finger. */
  .staysEmpty {
    visibility: hidden;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 1.75rem;
  }
  h2 {
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  a {
    flex: none;
    max-width: 50%;
    font-size: 0.8125rem;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 0.375rem;
    line-height: 1.4375rem;
    counter-increment: place;
  }
  li::before {
    width: 1.125rem;
    color: var(--quiet);
    content: counter(place);
  }
  strong {
    font-size: 1.0625rem;
  }
  span {
    margin-inline-start: auto;
    font-size: 0.9375rem;
  }
</style>
