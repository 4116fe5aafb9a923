<script lang="ts">
  import { untrack } from 'svelte';
  import { errors } from '../../errors/errors.svelte';
  import { infoFor } from '../../games/catalog';
  import { ALL_RULES } from '../../games/rules';
  import { t } from '../../locales/text';
  import { setSignUp } from '../../protocol/admin';
  import { isActive } from '../../storage/profiles/links';
  import { player } from '../../profiles/player.svelte';
  import { watch } from '../../storage/watch.svelte';
  import LoginLink from '../../profiles/LoginLink.svelte';
  import { server } from '../../sync/server.svelte';
  import ServerSwitch from '../../forms/ServerSwitch.svelte';
  import { callServer, refuse } from '../../forms/submission.svelte';
  import AdminSettingForm from './AdminSettingForm.svelte';
  import Guests from './Guests.svelte';
  import Matches from './Matches.svelte';
  import Moderation from './Moderation.svelte';
  import Status from './Status.svelte';

  const ADMIN_SETTINGS = $derived(
    [...new Map(ALL_RULES.map((rules) => [rules.id, rules.adminSettings ?? {}]))].flatMap(
      ([game, fields]) =>
        Object.entries(fields).map(([field, setting]) => ({ game, field, setting })),
    ),
  );

  const admin = watch(
    () => player.id,
    async ({ linkOf }, profileId) => {
      const link = await linkOf(profileId);
      return isActive(link) && link.account.admin;
    },
  );

  $effect(() => void untrack(() => server.check()));
</script>

{#if server.state === 'none'}
  <p class="panel">{t('This copy of Pocketwits has no server, so there is nothing to manage.')}</p>
{:else if admin.current === false || admin.hasFailed || errors.cannotSave}
  <p class="panel">{t('This page is for the admins of this server.')}</p>
  <LoginLink class="key primary">{t('Go to your account')}</LoginLink>
{:else if admin.current && server.info}
  <Status />
  <section class="panel stack">
    <h2 class="caption">{t('Server')}</h2>
    <ServerSwitch
      label={t('Take new accounts')}
      help={t('Players who have one can always log in.')}
      checked={server.info.signUpOpen}
      change={async (open) => {
        server.adopt(await callServer(setSignUp, { open }));
        if (open && !server.info?.signUpOpen)
          refuse('open', t('The server’s SIGN_UP setting keeps this off.'));
      }}
    />
  </section>
  {#each ADMIN_SETTINGS as { game, field, setting } (`${game}.${field}`)}
    <section class="panel stack">
      <h2 class="caption">{infoFor(game)?.title ?? game}</h2>
      <AdminSettingForm {game} {field} {setting} />
    </section>
  {/each}
  <Moderation />
  <Guests />
  <Matches />
{:else if admin.current && server.state !== 'unknown'}
  <p class="panel">{t('This page works when the server can be reached.')}</p>
  <button class="key" onclick={() => server.check()}>{t('Try again')}</button>
{/if}
