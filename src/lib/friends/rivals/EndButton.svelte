<script lang="ts">
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { storage } from '../../storage/device-storage';
  import Dialog from '../../ui/Dialog.svelte';
  import { endRivalry } from './actions';
  import type { NamedRivalry } from './named';

  let { rivalry }: { rivalry: NamedRivalry } = $props();

  let isAsking = $state(false);

  async function end(): Promise<void> {
    const [{ id }, { pair }] = [player, rivalry];
    isAsking = false;
    await storage.attempt((repositories) => endRivalry(repositories, id, pair));
    // This button is gone now.
    document.querySelector('h1')?.focus();
  }
</script>

<button class="link" aria-haspopup="dialog" onclick={() => (isAsking = true)}>
  {t('End rivalry')}
</button>

{#if isAsking}
  <Dialog title={t('End this rivalry?')} oncancel={() => (isAsking = false)}>
    <p class="quiet">
      {t('The score stays as it is. {name} finds out only if you send your link.', {
        name: rivalry.name,
      })}
    </p>
    <button class="key" onclick={() => (isAsking = false)}>{t('Cancel')}</button>
    <button class="key danger" onclick={end}>{t('End rivalry')}</button>
  </Dialog>
{/if}

<style>
  .link {
    justify-self: center;
  }
  p {
    text-align: center;
  }
</style>
