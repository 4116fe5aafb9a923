<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import Problem from '../forms/Problem.svelte';
  import { callServer, Submission } from '../forms/submission.svelte';
  import Sentence from '../locales/Sentence.svelte';
  import { t } from '../locales/text';
  import LoginLink from '../profiles/LoginLink.svelte';
  import { player } from '../profiles/player.svelte';
  import { joinGroup, readLink } from '../protocol/groups';
  import { syncNow } from '../sync/start';
  import DeviceSetUp from './DeviceSetUp.svelte';
  import { Fetched } from './fetched.svelte';
  import FetchStatus from './FetchStatus.svelte';

  let { code, isLoggedIn }: { code: string; isLoggedIn: boolean } = $props();

  const fetched = new Fetched(() => callServer(readLink, { code }));
  const form = new Submission();

  async function join(): Promise<void> {
    await callServer(joinGroup, { code });
    syncNow();
    await goto(`${base}/groups`, { replaceState: true });
  }
</script>

<FetchStatus {fetched} />
{#if fetched.current?.kind === 'device'}
  <DeviceSetUp {code} groupName={fetched.current.group.name} />
{:else if fetched.current}
  {const { group, kind } = $derived(fetched.current)}
  <section class="panel stack">
    <h2>
      <Sentence
        text={kind === 'leader' ? t('Help to lead {name}?') : t('Join {name}?')}
        parts={{ name: group.name }}
      />
    </h2>
    {#if kind === 'leader'}
      <p>
        {t(
          'You will see its report and its cards, set work, and add or delete children, as its other leaders do. They will see your name and avatar, and none of your games.',
        )}
      </p>
    {:else}
      <p>{t('Its leaders will see, from before you joined too:')}</p>
      <ul>
        <li>{t('your name and avatar, and when you last synced')}</li>
        <li>{t('on which days you practised, and for how long')}</li>
        <li>{t('which sums you know, and which you miss')}</li>
        <li>{t('your lessons and tables checks, and whether you did the work they set')}</li>
        <li>{t('your scores in the group’s races, where the others see your name too')}</li>
      </ul>
      <p>
        {t(
          'While the group’s boards are on, everyone in it may see your name there, with your facts known and days practised.',
        )}
      </p>
      <p class="quiet">
        {t(
          'They see nothing else of your games. You can leave at any time, and that ends it at once.',
        )}
      </p>
    {/if}
  </section>
  <Problem text={form.problem} />
  {#if !isLoggedIn}
    <LoginLink class="key primary">{t('Log in to join')}</LoginLink>
  {:else if player.profile.alias}
    <p class="panel">{t('You log in with a card, so only your own leader can move you.')}</p>
  {:else}
    <button class="key primary" onclick={() => form.run(join)}>
      {t('Join as {name}', { name: player.profile.name })}
    </button>
  {/if}
  <a class="key" href="{base}/">{t('No, thank you')}</a>
{/if}

<style>
  h2 {
    font-size: 1.375rem;
    overflow-wrap: anywhere;
  }
  ul {
    padding-inline-start: 1.25rem;
    list-style: disc;
  }
</style>
