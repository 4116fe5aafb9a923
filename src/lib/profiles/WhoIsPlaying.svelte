<script lang="ts">
  import { base } from '$app/paths';
  import { t } from '../locales/text';
  import { player } from './player.svelte';
  import type { Profile } from '../storage/profiles/profile';
  import { switchTo } from './who-plays';
  import Dialog from '../ui/Dialog.svelte';
  import { stage } from '../ui/stage.svelte';
  import { gateHooks } from './gate-hooks.svelte';
  import { accountLink } from './account-link';
  import ProfileTiles from './ProfileTiles.svelte';

  let { onclose }: { onclose: () => void } = $props();
  // From Home nobody is on the way anywhere.
  const href = location.pathname === `${base}/` ? `${base}/account` : accountLink(location);

  // The gate asks the same question, and on a group device it has more tiles.
  $effect(() => {
    if (stage.isCovered) onclose();
    else gateHooks.showTiles?.();
  });

  function choose(profile: Profile): void {
    switchTo(profile);
    onclose();
  }
</script>

<Dialog title={t('Who is playing?')} oncancel={onclose}>
  <ProfileTiles current={player.id} onchoose={choose} />
  <div class="row">
    {#if location.pathname !== `${base}/account`}
      <a class="key account" {href} onclick={onclose}>
        {player.profile.loggedIn ? t('Account') : t('Profile and login')}
      </a>
    {/if}
    <button class="key" onclick={onclose}>{t('Close')}</button>
  </div>
</Dialog>

<style>
  .account + button {
    flex: none;
  }
</style>
