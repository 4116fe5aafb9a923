<script lang="ts">
  import { base } from '$app/paths';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import PlayerSwitch from '../../profiles/PlayerSwitch.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Opening from '../../ui/Opening.svelte';
  import { browserDependencies } from '../session/browser';
  import type { Host } from '../session/host.svelte';
  import { learnerFor } from '../session/planning';
  import EndedElsewhere from './EndedElsewhere.svelte';

  /** Shows a planned game's own `Start`, once it is known that there is no game to go on with. */
  let { host }: { host: Host } = $props();

  const loading = $derived(
    host.isSearching
      ? null
      : Promise.all([host.game.lazy(), learnerFor(host.game, browserDependencies)]),
  );
</script>

<main class="sky">
  {#await loading}
    <Opening text={t('Opening your games…')} />
  {:then loaded}
    {#if loaded}
      {const [{ Start }, learner] = $derived(loaded)}
      <nav aria-label={t('Game')}>
        {#if !host.isEmbedded}
          <a class="round" href="{base}/" aria-label={t('All games')}><Icon name="back" /></a>
          <PlayerSwitch />
        {/if}
      </nav>
      <div><EndedElsewhere {host} /></div>
      <Start
        {learner}
        query={host.query}
        startsAtOnce={host.startsAtOnce}
        play={(settings) => host.play(settings)}
        preferences={player.preferences}
        setPreference={player.setPreference}
      />
    {/if}
  {/await}
</main>

<style>
  main {
    display: grid;
    grid-template: auto auto 1fr / minmax(0, 40rem);
    justify-content: center;
    min-height: 100dvh;
    padding: var(--edges);
  }
  nav {
    display: flex;
    gap: 0.375rem;
  }
</style>
