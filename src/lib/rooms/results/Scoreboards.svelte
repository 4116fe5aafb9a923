<script lang="ts">
  import { liveTextFor } from '../../games/live-texts';
  import { formatNumber, t } from '../../locales/text';
  import type { PlacedPlayer } from '../../protocol/rooms-result';

  let { game, players, me }: { game: string; players: PlacedPlayer[]; me: string } = $props();
  const { figureLabels } = $derived(liveTextFor(game));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard must be able to scroll it.) -->
<section class="panel" aria-label={t('Scoreboards')} tabindex="0">
  <table>
    <thead>
      <tr>
        <td></td>
        {#each players as { username } (username)}
          <th scope="col" class={{ you: username === me }}><bdi translate="no">{username}</bdi></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each Object.keys(players[0].figures) as id (id)}
        <tr>
          <th scope="row" class="quiet">{figureLabels[id] ?? id}</th>
          {#each players as { username, figures } (username)}<td>
              {formatNumber(figures[id])}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    overflow-x: auto;
    font-size: 0.9375em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid #ffffff14;
  }
  td,
  thead th {
    padding-block: 0.25em;
    padding-inline: 0.875em 0;
    font-weight: 900;
    text-align: end;
  }
  bdi {
    display: block;
    max-width: 7em;
    margin-inline-start: auto;
    overflow-wrap: break-word;
    white-space: normal;
  }
  tbody th {
    font-weight: 600;
    text-align: start;
  }
  .you {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
