<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { onMount } from 'svelte';
  import { errors } from '../errors/errors.svelte';
  import { t } from '../locales/text';
  import LoginLink from '../profiles/LoginLink.svelte';
  import { player } from '../profiles/player.svelte';
  import { isActive } from '../storage/profiles/links';
  import { watch } from '../storage/watch.svelte';
  import { server } from '../sync/server.svelte';
  import GroupList from './GroupList.svelte';
  import GroupsPage from './GroupsPage.svelte';
  import Join from './Join.svelte';
  import LedGroup from './LedGroup.svelte';

  const stored = watch(
    () => player.id,
    async ({ linkOf }, id) => ({ link: await linkOf(id) }),
  );
  // Never true in the prerendered page, which has no query to read.
  const isLoaded = $derived(stored.current !== undefined || stored.hasFailed || errors.cannotSave);
  const accountId = $derived(
    isActive(stored.current?.link) ? stored.current.link.account.id : undefined,
  );
  const code = $derived(isLoaded ? page.url.hash.slice(1) : '');
  const id = $derived(isLoaded ? page.url.searchParams.get('id') : null);

  onMount(() => void server.check());
</script>

{#key `${accountId} ${id} ${code}`}
  {#if code}
    <GroupsPage title={t('An invitation')} back="{base}/groups">
      <Join {code} isLoggedIn={accountId !== undefined} />
    </GroupsPage>
  {:else if id && accountId}
    <LedGroup {id} {accountId} />
  {:else}
    <GroupsPage title={t('Families and classes')} back="{base}/account">
      {#if accountId}
        <GroupList {accountId} />
      {:else if isLoaded}
        <p class="panel">
          {t(
            'See from your own phone who has practised, and who is stuck on what. Children log in with a card, and need no email or password.',
          )}
        </p>
        {#if server.state === 'none'}
          <p class="panel quiet">
            {t('Families and classes need a server, and this copy of Pocketwits has none.')}
          </p>
        {:else}
          <LoginLink class="key primary">{t('Log in or sign up')}</LoginLink>
        {/if}
      {/if}
      {#if isLoaded}
        <a class="link" href="{base}/privacy">{t('Privacy: what is kept, and who sees it')}</a>
      {/if}
    </GroupsPage>
  {/if}
{/key}

<style>
  .link {
    justify-self: center;
    text-decoration: underline;
  }
</style>
