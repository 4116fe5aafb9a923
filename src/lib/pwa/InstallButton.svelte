<script lang="ts">
  import { onMount } from 'svelte';
  import Sentence from '../locales/Sentence.svelte';
  import { t } from '../locales/text';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { installer } from './install.svelte';

  let isMounted = $state(false);
  let explains = $state(false);
  const way = $derived(isMounted ? installer.way : 'installed');

  onMount(() => void (isMounted = true));

  function install(): void {
    if (way === 'prompt') void installer.prompt();
    else explains = true;
  }
</script>

{#snippet icon()}<Icon name="share" />{/snippet}

{#if way !== 'installed'}
  <button class="link" onclick={install}>
    <Icon name="download" />{way === 'needs-https' ? t('Installing needs HTTPS') : t('Install')}
  </button>
{/if}

{#if explains}
  <Dialog title={t('Install Pocketwits')} oncancel={() => (explains = false)}>
    {#if way === 'needs-https'}
      <p>
        {t(
          'A browser installs an app, and opens it with no signal, only from an address that starts with https://. At this address you can still play and sync.',
        )}
      </p>
    {:else if way === 'ios'}
      <p><Sentence text={t('1. Tap <b>Share</b> {icon} in Safari.')} parts={{ icon }} /></p>
      <p><Sentence text={t('2. Tap <b>Add to Home Screen</b>.')} /></p>
      <p class="quiet">
        {t(
          'The installed app starts empty. To take your games along, log in here and there, or export them first from your account page. Safari may clear a site that you do not open for a week, but never an installed app.',
        )}
      </p>
    {:else}
      <p>
        <Sentence
          text={t(
            'Open your browser’s menu, and choose <b>Install</b> or <b>Add to Home screen</b>.',
          )}
        />
      </p>
      <p class="quiet">
        {t('If it has neither, keep a bookmark. Pocketwits opens with no signal all the same.')}
      </p>
    {/if}
    <button class="key primary" onclick={() => (explains = false)}>{t('Got it')}</button>
  </Dialog>
{/if}
