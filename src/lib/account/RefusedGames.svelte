<script lang="ts">
  import { infoFor } from '../games/catalog';
  import { dayOf } from '../locales/format';
  import { plural, t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';
  import { accountRepository } from '../sync/account-repository';
  import { refusalText } from '../sync/refusals';

  const MOST_SHOWN = 20;

  const refused = watch(
    () => player.id,
    ({ use }, profileId) => use(accountRepository).listRefused(profileId, MOST_SHOWN),
  );
</script>

{#if refused.current?.count}
  <section class="panel stack">
    <h2 class="caption">
      {plural(
        refused.current.count,
        '{count} game kept on this device only',
        '{count} games kept on this device only',
      )}
    </h2>
    <ul class="stack">
      {#each refused.current.rows as row (row.id)}
        <li>
          <strong>
            {t('{game}, {day}', { game: infoFor(row.game)?.title ?? row.game, day: dayOf(row) })}
          </strong>
          <p class="quiet">{refusalText(row)}</p>
        </li>
      {/each}
    </ul>
  </section>
{/if}
