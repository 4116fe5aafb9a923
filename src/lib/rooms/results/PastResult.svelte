<script lang="ts">
  import { base } from '$app/paths';
  import { infoFor } from '../../games/catalog';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import PlayerSwitch from '../../profiles/PlayerSwitch.svelte';
  import { isHostOf, keptResults } from '../../sync/room-results.svelte';
  import Frame from '../Frame.svelte';
  import { describeRoom, resultSummary } from '../wording';
  import Standing from './Standing.svelte';

  /** A result that this device has kept. It needs no server. */
  let { match }: { match: string } = $props();
  const kept = $derived(keptResults(player.id).find(({ result }) => result.match === match));
</script>

{#if kept}
  {const { result } = $derived(kept)}
  {const info = $derived(infoFor(result.game))}
  <Frame {info} note={info && describeRoom(info, result)} back={t('Back to the lobby')}>
    <p class="quiet">{resultSummary(result)}</p>
    <Standing {kept} offersCsv={isHostOf(kept)} />
  </Frame>
{:else}
  <Frame title={t('Result')} back={t('Back to the lobby')}>
    <p class="panel">
      {t('This result is kept only on the devices of those who were in the room.')}
    </p>
    <PlayerSwitch />
    <a class="key primary" href="{base}/lobby">{t('Play together')}</a>
  </Frame>
{/if}

<style>
  .quiet {
    text-align: center;
  }
</style>
