<script lang="ts">
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { LogoutFlow } from './logout.svelte';
  import ProfileTiles from '../../profiles/ProfileTiles.svelte';

  let { logout }: { logout: LogoutFlow } = $props();
  const close = (): void => (logout.guestId = undefined);
</script>

<Dialog title={t('Who plays next?')} oncancel={close}>
  <ProfileTiles current={player.id} onchoose={(profile) => logout.choose(profile)} />
  <button class="key" onclick={close}>{t('Close')}</button>
</Dialog>
