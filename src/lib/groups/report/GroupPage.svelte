<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { onMount, type Snippet } from 'svelte';
  import { LEARN_COLOUR } from '../../games/shared/ui/stage-names';
  import { remote } from '../../leaderboards/remote.svelte';
  import { t } from '../../locales/text';
  import LoginLink from '../../profiles/LoginLink.svelte';
  import { player } from '../../profiles/player.svelte';
  import { groupCopyKey } from '../../storage/group-copies';
  import { isActive } from '../../storage/profiles/links';
  import { watch } from '../../storage/watch.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { reportAddress, groupAddress } from '../addresses';
  import { guardSecondTap } from '../second-tap';
  import Age from './Age.svelte';
  import Boards from './Boards.svelte';
  import { readContents } from './contents';
  import MemberView from './MemberView.svelte';
  import Overview from './Overview.svelte';
  import Races from './Races.svelte';
  import WorkForm from './WorkForm.svelte';
  import WorkList from './WorkList.svelte';

  /** `openRaces` leads back into a race that is open. */
  let { openRaces }: { openRaces: Snippet } = $props();

  // The prerendered page has no query.
  let isMounted = $state(false);
  onMount(() => (isMounted = true));
  const asked = (name: string): string => (isMounted && page.url.searchParams.get(name)) || '';
  const id = $derived(asked('id'));

  const login = watch(
    () => player.id,
    async ({ linkOf }, profileId) => (isActive(await linkOf(profileId)) ? profileId : null),
  );
  const isLoggedIn = $derived(login.current === player.id);
  const source = remote(() =>
    isLoggedIn ? { key: groupCopyKey(player.id, id), read: () => readContents(id) } : null,
  );
  const contents = $derived(isLoggedIn ? source.latest?.value : undefined);
  const report = $derived(contents?.report);
  const member = $derived(report?.members.find((each) => each.id === asked('pupil')));

  const tabs = $derived([
    { view: 'report', label: t('Report') },
    { view: 'work', label: t('Work') },
    { view: 'races', label: t('Races') },
    ...(contents?.group.boards ? [{ view: 'boards', label: t('Boards') }] : []),
  ]);
  const view = $derived(tabs.find((tab) => tab.view === asked('view'))?.view ?? 'report');
  const isSetting = $derived(report !== undefined && asked('view') === 'set');
  const title = $derived(
    member?.name ?? (isSetting ? t('Set work') : (contents?.group.name ?? t('Group'))),
  );
  const back = $derived.by(() => {
    if (isSetting) return reportAddress(id, { view: 'work' });
    return member ? reportAddress(id, { view }) : `${base}/groups`;
  });

  let cameFromList = false;
  afterNavigate(({ from, to, type }) => {
    cameFromList = type === 'link' && from?.route.id === to?.route.id;
  });

  /** The browser's own way back keeps the leader's place in a long list. */
  function returnToList(event: MouseEvent): void {
    if (!member || !cameFromList) return;
    event.preventDefault();
    history.back();
  }
</script>

<svelte:document onclickcapture={guardSecondTap} />

<div class="prints prints-report" style:--accent={LEARN_COLOUR}>
  <Page {title} wide>
    {#snippet header()}
      <header>
        <a class="round screen-only" href={back} aria-label={t('Back')} onclick={returnToList}>
          <Icon name="back" />
        </a>
        <h1><bdi>{title}</bdi></h1>
        {#if report && !member && !isSetting}
          <a class="manage screen-only" href={groupAddress(id)}>{t('Manage')}</a>
        {/if}
      </header>
    {/snippet}

    {#if login.current === null || login.hasFailed}
      <p>{t('Log in to see this group.')}</p>
      <LoginLink class="key primary">{t('Log in')}</LoginLink>
    {:else if contents === null}
      <p>{t('You are not in this group, or it has been deleted.')}</p>
      <a class="key" href="{base}/groups">{t('See your groups')}</a>
    {:else if report && isSetting}
      <WorkForm {report} onchange={source.retry} />
    {:else if report && member}
      {#key member.id}<MemberView {report} {member} />{/key}
      <Age {source} />
    {:else}
      {#if report}
        <nav
          class="screen-only"
          aria-label={t('Group')}
          data-sveltekit-replacestate
          data-sveltekit-keepfocus
        >
          {#each tabs as tab (tab.view)}
            <a
              href={reportAddress(id, { view: tab.view })}
              aria-current={tab.view === view ? 'true' : undefined}
            >
              {tab.label}
            </a>
          {/each}
        </nav>
      {/if}
      {#if isLoggedIn}<Age {source} />{/if}
      {#if report}<div class="races screen-only">{@render openRaces()}</div>{/if}
      {#if report && view === 'report'}
        <Overview {report} />
      {:else if report && view === 'work'}
        <WorkList {report} onchange={source.retry} />
      {:else if report && view === 'races'}
        <Races {report} />
      {:else if contents?.group.boards}
        <Boards boards={contents.boards} />
      {:else if contents}
        <p>{t('This group has its boards turned off.')}</p>
      {/if}
    {/if}
  </Page>
</div>

<style>
  @import '../../ui/print.css';

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  h1 {
    flex: 1 1 6rem;
    font-size: clamp(1.5rem, 5vw, 2.25rem);
    overflow-wrap: anywhere;
  }
  /* With no race open, it must add no gap to the page. */
  .races {
    display: contents;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    border-radius: 1rem;
    background: var(--surface);
  }
  .manage,
  nav a {
    display: grid;
    place-items: center;
    min-height: 2.75rem;
    padding-inline: 1rem;
    border-radius: 1rem;
    font-size: 0.9375rem;
    font-weight: 900;
    text-decoration: none;
  }
  .manage {
    background: var(--surface);
  }
  nav a {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
    color: var(--quiet);
  }
  nav [aria-current] {
    border: 1px solid transparent;
    background: var(--key);
    box-shadow: inset 0 -3px 0 var(--accent);
    color: var(--text);
  }
  @media print {
    :global(:root:has(.prints-report)) {
      --background: #fff;
      --surface: #fff;
      --key: #e4e5f2;
      --text: #10122b;
      --quiet: #4a4f78;
      --mark-new: #f6f6fb;
      --mark-known: #7fdcae;
      font-size: 10pt;
      print-color-adjust: exact;
      -webkit-print-color-adjust: exact;
    }
    div :global(.screen-only.screen-only) {
      display: none;
    }
    div :global(.panel.panel) {
      padding-inline: 0;
    }
  }
</style>
