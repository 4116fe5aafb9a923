<script lang="ts">
  import { base } from '$app/paths';
  import { onMount, tick } from 'svelte';
  import rocket from 'virtual:picture/rocket';
  import AccountGone from '../account/AccountGone.svelte';
  import { CATALOG } from '../games/catalog';
  import { today } from '../locales/format';
  import { t } from '../locales/text';
  import { onNewDay } from '../play/session/calendar';
  import InstallButton from '../pwa/InstallButton.svelte';
  import { worker } from '../pwa/worker.svelte';
  import { player } from '../profiles/player.svelte';
  import { watchSetWork } from '../profiles/set-work.svelte';
  import { DAY } from '../stats/days';
  import { watchLearner } from '../storage/learner.svelte';
  import { watch } from '../storage/watch.svelte';
  import ProfileChip from '../profiles/ProfileChip.svelte';
  import SyncStatus from '../profiles/SyncStatus.svelte';
  import Icon from '../ui/Icon.svelte';
  import { absorbSecondTap } from '../ui/input/double-tap';
  import Page from '../ui/Page.svelte';
  import Picture from '../ui/Picture.svelte';
  import DailyCard from './DailyCard.svelte';
  import GameTile from './GameTile.svelte';
  import JoinRace from './JoinRace.svelte';
  import LastGame from './LastGame.svelte';
  import RivalTurn from './RivalTurn.svelte';
  import Streak from './Streak.svelte';
  import Today from './Today.svelte';

  /** A game that tells of its day needs a long line, so it takes the wide tile at the end. */
  const TILES = CATALOG.toSorted((a, b) => Number(!!a.describeDay) - Number(!!b.describeDay));

  // The page is prerendered on another day, so the date is read once it has mounted.
  let date: string | undefined = $state();
  const day = $derived(date === undefined ? undefined : Date.parse(date) / DAY);
  let switchButton: HTMLElement | undefined = $state();
  const showsToday = $derived(player.preferences['home.today'] !== false);

  const learner = watchLearner(() => player.id);
  const set = watchSetWork(() => date);
  const unfinished = watch(
    () => player.id,
    ({ unfinishedGames }, profileId) => unfinishedGames(profileId),
  );
  const paused = $derived(unfinished.current?.map(({ game }) => game) ?? []);

  function readDate(): void {
    date = today();
  }

  async function switchLead(event: MouseEvent): Promise<void> {
    absorbSecondTap(event);
    player.setPreference('home.today', !showsToday);
    await tick();
    switchButton?.focus();
  }

  onMount(() => {
    readDate();
    return onNewDay(readDate);
  });
</script>

{#snippet corner()}
  {const label = $derived(showsToday ? t('Put today’s lesson away') : t('Show today’s lesson'))}
  <button
    bind:this={switchButton}
    class="round"
    aria-label={label}
    title={label}
    onclick={switchLead}
  >
    {#if showsToday}<Icon name="cross" />{:else}<Picture src={rocket} size="1.5em" />{/if}
  </button>
{/snippet}

<Page wide>
  {#snippet header()}
    <header>
      <!-- eslint-disable-next-line no-restricted-syntax -- The brand name is never translated. -->
      <h1 translate="no">Pocket<span>wits</span></h1>
      <div class="player">
        <ProfileChip asksAtLaunch />
        <a class="round" href="{base}/settings" aria-label={t('Settings')}>
          <Icon name="sliders" />
        </a>
      </div>
    </header>
  {/snippet}

  <AccountGone />
  <JoinRace />
  <div class="top stack">
    {#if showsToday || set.current}<Today
        set={set.current}
        learner={learner.current}
        {day}
        unfinished={unfinished.current ?? []}
        {corner}
      />{:else}<LastGame {paused} {corner} />{/if}
    <div class="day">
      <DailyCard {date} unfinished={unfinished.current ?? []} />
      {#if learner.current && day !== undefined}<Streak learner={learner.current} {day} />{/if}
      <RivalTurn />
    </div>
  </div>

  <ul>
    {#each TILES as info (info.id)}
      <li><GameTile {info} {date} isUnfinished={paused.includes(info.id)} /></li>
    {/each}
  </ul>

  <footer class="quiet">
    <p>
      {#if worker.isReadyOffline}{t('Ready offline')} ·{/if}
      <SyncStatus />
    </p>
    <InstallButton />
  </footer>
</Page>

<style>
  header,
  .player {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
  header {
    flex-wrap: wrap;
  }
  /* With a large font, the buttons go under the name. */
  .player {
    flex: 1 1 8rem;
    justify-content: end;
    min-width: 0;
  }
  h1 {
    max-width: 100%;
    font-size: clamp(1.5rem, 7vw, 2.5rem);
    letter-spacing: -0.02em;
  }
  h1 span {
    color: var(--yellow);
  }
  .day,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  ul {
    flex: 1;
  }
  /* Two in a row, or one where a large font leaves no room. */
  li {
    flex: 1 1 max(8.25rem, 40%);
    container-type: inline-size;
  }
  li:last-child:nth-child(odd) {
    --under-title: 0;
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 1rem;
    min-height: 2.75rem;
    margin: calc(var(--gap) * -1) 0 -1rem;
    font-size: 0.875rem;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    footer {
      margin-top: 0;
    }
    li {
      flex-basis: 30%;
    }
  }
  /* On a small phone, all of Home still fits above the tabs. */
  @media (max-width: 47.99rem) and (max-height: 42rem) {
    .top,
    ul {
      --gap: 0.4375rem;
      margin-top: -0.1875rem;
    }
    .top :global(a.key) {
      min-height: 3rem;
    }
  }
  /* There a rival whose turn it is stands beside the daily game, in place of the streak. */
  @media (max-width: 35.99rem) and (max-height: 46rem) {
    .day:has(:global(.turn a)) {
      --half-row: 9rem;
    }
    .day:has(:global(.turn a)) > :global(p) {
      display: none;
    }
  }
  @media (min-width: 60rem), (min-width: 36rem) and (max-height: 32rem) {
    .top {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    }
    .day {
      flex-flow: column nowrap;
    }
    .day > :global(*) {
      flex: 1 1 auto;
    }
    li {
      flex-basis: 30%;
    }
  }
  /* A laptop has room for one row of games. */
  @media (min-width: 60rem) and (max-height: 58rem) {
    li {
      flex-basis: 15%;
    }
  }
</style>
