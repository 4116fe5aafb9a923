<script lang="ts">
  import { base } from '$app/paths';
  import type { Snippet } from 'svelte';
  import { CATALOG } from '../games/catalog';
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';
  import LeadCard from './LeadCard.svelte';
  import { withCopy } from './with-copy.svelte';

  /** `paused` has the ids of the games that wait to be resumed. */
  let { paused, corner }: { paused: string[]; corner: Snippet } = $props();

  const stored = watch(
    () => player.id,
    async ({ recentGames }, profileId) => {
      const rows = await Promise.all(CATALOG.map(({ id }) => recentGames(profileId, id, 1)));
      const newestFirst = rows.flat().sort((a, b) => b.startedAt - a.startedAt);
      return { profileId, row: newestFirst.at(0) };
    },
  );
  const last = withCopy(
    () => 'last-game',
    () => {
      if (stored.current?.profileId !== player.id) return undefined;
      const { row } = stored.current;
      const played = CATALOG.find(({ id }) => id === row?.game);
      if (!row || !played) return null;
      return { game: row.game, score: row.ending === 'abandoned' ? '' : played.format(row).text };
    },
  );
  const info = $derived(CATALOG.find(({ id }) => id === last.current?.game) ?? CATALOG[0]);
</script>

<LeadCard
  colour={info.colour}
  picture={info.picture}
  caption={last.current ? t('Your last game') : t('Try this one')}
  title={info.title}
  note={last.current?.score || info.tagline}
  {corner}
>
  <a class="key primary" href="{base}/{info.id}" data-testid="last-game">
    {#if paused.includes(info.id)}{t('Resume')}{:else if last.current}{t('Play again')}{:else}{t(
        'Play',
      )}{/if}
  </a>
</LeadCard>
