<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { onMount } from 'svelte';
  import star from 'virtual:picture/star';
  import { fixPath, TABLES_CHECK_PATH } from '../games/lesson-paths';
  import type { Part } from '../games/shared/rules/path';
  import { knownLine, LEARN_COLOUR } from '../games/shared/ui/stage-names';
  import { formatNumber, plural, t } from '../locales/text';
  import AvatarDialog from '../profiles/AvatarDialog.svelte';
  import { player } from '../profiles/player.svelte';
  import ProfileChip from '../profiles/ProfileChip.svelte';
  import { newLearner } from '../stats/learn/learner';
  import { currentStage, totalStars } from '../stats/learn/progress';
  import { watchLearner } from '../storage/learner.svelte';
  import { absorbSecondTap } from '../ui/input/double-tap';
  import Opening from '../ui/Opening.svelte';
  import Page from '../ui/Page.svelte';
  import Picture from '../ui/Picture.svelte';
  import FactMap from '../fact-map/FactMap.svelte';
  import Lately from './Lately.svelte';
  import NextAvatar from './NextAvatar.svelte';
  import PartPicker from '../fact-map/PartPicker.svelte';
  import { partProgress } from '../fact-map/parts';
  import Path from './path/Path.svelte';
  import SetWork from './SetWork.svelte';

  const stored = watchLearner(() => player.id);
  const learner = $derived(stored.current ?? newLearner());
  const isRead = $derived(stored.current !== undefined || stored.hasFailed);
  const stars = $derived(totalStars(learner));

  let picked: Part | undefined = $state();
  const part = $derived(picked ?? currentStage(learner).part);
  const progress = $derived(partProgress(learner, part));

  // The prerendered page has no hash.
  let isMounted = $state(false);
  const showsMap = $derived(isMounted && page.url.hash === '#facts');
  let isChoosingAvatar = $state(false);
  let pathView: HTMLElement | undefined = $state();

  onMount(() => (isMounted = true));

  $effect(() => {
    pathView?.querySelector('[aria-current]')?.parentElement?.scrollIntoView({ block: 'nearest' });
  });
</script>

<!-- The router would reset the focus from a timer, taking it from wherever it had gone since. -->
{#snippet view(href: string, label: string, isCurrent: boolean)}
  <a
    class="view"
    {href}
    aria-current={isCurrent ? 'true' : undefined}
    data-sveltekit-replacestate
    data-sveltekit-keepfocus
  >
    {label}
  </a>
{/snippet}

<div style:--accent={LEARN_COLOUR}>
  <Page title={t('Learn')} wide>
    {#snippet header()}
      <header>
        <h1>{t('Learn')}</h1>
        <button
          class="stars"
          data-testid="stars"
          aria-haspopup="dialog"
          aria-label={plural(
            stars,
            '{count} star. Choose an avatar',
            '{count} stars. Choose an avatar',
          )}
          onclick={() => (isChoosingAvatar = true)}
        >
          <Picture src={star} size="1.25rem" />{isRead ? formatNumber(stars) : ''}
        </button>
        <ProfileChip />
      </header>
    {/snippet}

    <SetWork />
    <div class="controls stack">
      <nav aria-label={t('Learn')}>
        {@render view('#path', t('Path'), !showsMap)}
        {@render view('#facts', t('Fact map'), showsMap)}
        <a href={base + TABLES_CHECK_PATH}>{t('Tables check')}</a>
        <a href="{base}/print?sheet={showsMap ? 'map' : 'worksheet'}&part={part}">
          {t('Print')}
        </a>
      </nav>
      <PartPicker {learner} bind:part={() => part, (value) => (picked = value)} />
    </div>

    {#if isRead}
      <h2 data-testid="known" aria-live="polite">
        {knownLine(part, progress.known, progress.total)}
      </h2>
      <div class={['views', { showsMap }]}>
        <section bind:this={pathView} id="path" aria-label={t('Path')}>
          <Path {learner} {part} />
        </section>
        <div class="side stack">
          <section id="facts" aria-label={t('Fact map')}>
            {#key part}
              <FactMap {learner} {part}>
                {#snippet note(fact)}<Lately {fact} />{/snippet}
                {#snippet action(fact)}
                  <a class="key" href={base + fixPath([fact])} onclickcapture={absorbSecondTap}>
                    {t('Learn this')}
                  </a>
                {/snippet}
              </FactMap>
            {/key}
          </section>
          <NextAvatar {stars} onclick={() => (isChoosingAvatar = true)} />
          <a class="link" href="{base}/practice">{t('Practice with three answers to pick from')}</a>
        </div>
      </div>
    {:else}
      <Opening text={t('Opening your games…')} />
    {/if}
  </Page>

  {#if isChoosingAvatar}<AvatarDialog {stars} onclose={() => (isChoosingAvatar = false)} />{/if}
</div>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.375rem;
  }
  h1 {
    flex: 1 1 auto;
    font-size: 1.75rem;
    overflow-wrap: anywhere;
  }
  /* Most languages have a longer word, which would push the player's name to a second row. */
  h1:not(:lang(en)) {
    font-size: min(1.75rem, 6.5vw);
  }
  .stars {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    min-width: 3.75rem;
    min-height: 2.75rem;
    padding-inline: 0.75rem 0.875rem;
    border: 1px solid transparent;
    border-radius: 1.375rem;
    background: var(--surface);
    font-weight: 900;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    border-radius: 1rem;
    background: var(--surface);
  }
  nav a {
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.75rem;
    padding-inline: 0.375rem;
    border-radius: 1rem;
    color: var(--quiet);
    font-size: 0.875rem;
    font-weight: 900;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  nav [aria-current] {
    border: 1px solid transparent;
    background: var(--key);
    box-shadow: inset 0 -3px 0 var(--accent);
    color: var(--text);
  }
  .link {
    justify-self: center;
    font-size: 0.875rem;
    text-align: center;
    text-decoration: underline;
  }
  h2 {
    padding-top: 0.125rem;
    font-size: 1.0625rem;
    text-align: center;
  }
  /* The hash picks a view. It must not scroll to it. */
  section {
    scroll-margin-top: 100rem;
  }
  /* A few far stars, in tiles of unlike sizes so that no pattern shows. */
  #path {
    background:
      radial-gradient(circle at 20% 30%, #ffffff80 1px, transparent 1.5px) 0 0 / 137px 163px,
      radial-gradient(circle at 70% 60%, #ffffff50 0.7px, transparent 1.2px) 0 0 / 89px 107px,
      radial-gradient(circle at 85% 15%, #ffffffa0 1.2px, transparent 1.8px) 0 0 / 211px 241px;
  }
  @media not all and (min-width: 48rem) {
    .showsMap #path,
    .views:not(.showsMap) #facts {
      display: none;
    }
  }
  @media (min-width: 48rem) {
    .controls,
    .views {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      gap: 1.5rem;
    }
    .controls {
      align-items: stretch;
    }
    nav {
      order: 1;
      gap: 0.5rem;
      background: none;
    }
    nav a {
      flex: 1;
      background: var(--key);
      color: var(--text);
      font-size: 1.0625rem;
    }
    nav .view {
      display: none;
    }
    h1 {
      font-size: 2.25rem;
    }
    h2 {
      font-size: 1.375rem;
    }
  }
  @media (min-width: 48rem) and (min-height: 50rem) {
    .side {
      position: sticky;
      inset-block-start: 1rem;
    }
  }
</style>
