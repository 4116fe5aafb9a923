<script lang="ts">
  import { base } from '$app/paths';
  import calendar from 'virtual:picture/calendar';
  import link from 'virtual:picture/link';
  import PasteDialog from '../friends/PasteDialog.svelte';
  import RivalList from '../friends/rivals/RivalList.svelte';
  import { t } from '../locales/text';
  import Lobby from '../rooms/lobby/Lobby.svelte';
  import Picture from '../ui/Picture.svelte';
  import RowLink from '../ui/RowLink.svelte';

  let isPasting = $state(false);
</script>

<Lobby>
  {#snippet rivals()}<RivalList />{/snippet}
  {#snippet challenges()}
    <section class="panel stack" aria-labelledby="challenges">
      <h2 id="challenges" class="caption">{t('Challenges')}</h2>
      <RowLink href="{base}/challenge#daily" picture={calendar} title={t('Today’s challenge')}>
        {t('The same game for everyone')}
      </RowLink>
      <p class="quiet">{t('After any game, you can send a friend a link to the same game.')}</p>
      <button class="key" aria-haspopup="dialog" onclick={() => (isPasting = true)}>
        <Picture src={link} size="1.25rem" />{t('Paste a link or code')}
      </button>
    </section>
  {/snippet}
</Lobby>

{#if isPasting}<PasteDialog close={() => (isPasting = false)} />{/if}

<style>
  section {
    gap: 0.375rem;
    padding-bottom: 1.25rem;
  }
  p {
    margin-bottom: 0.25rem;
    font-size: 0.875em;
  }
</style>
