<script lang="ts">
  import Sentence from '../../locales/Sentence.svelte';
  import { t } from '../../locales/text';
  import type { Profile } from '../../storage/profiles/profile';
  import Dialog from '../../ui/Dialog.svelte';
  import CopyField from '../../ui/fields/CopyField.svelte';
  import Icon from '../../ui/Icon.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { nameInLinks } from './sender';

  /** The ways to send a link, and what it tells of its owner. */
  interface Props {
    title: string;
    note: string;
    owner: Profile;
    url: string;
    /** The message that goes with the link. */
    text: string;
    networks?: { label: string; href: string }[];
    close: () => void;
  }
  let { title, note, owner, url, text, networks = [], close }: Props = $props();

  const name = $derived(nameInLinks(owner));

  function share(): void {
    // Closing the sheet rejects, and needs no message.
    navigator.share({ text, url }).catch(() => undefined);
  }
</script>

<Dialog {title} oncancel={close}>
  <p class="quiet" tabindex="-1">
    {note}
    {#if owner.alias}<Sentence
        text={t('The link calls you {name}, and keeps your real name secret.')}
        parts={{ name }}
      />{:else if name}<Sentence
        text={t('The link holds your name, {name}.')}
        parts={{ name }}
      />{/if}
  </p>
  <div class="code" style="max-width: min({url.length > 500 ? 20 : 12.5}rem, 50dvh)">
    <QrCode text={url} label={t('QR code of the challenge link')} />
  </div>
  <CopyField label={t('Challenge link')} text={url} />
  <div class="row">
    {#if 'share' in navigator}<button class="key" onclick={share}>
        <Icon name="share" />{t('Share')}
      </button>{/if}
    {#each networks as { label, href } (label)}
      <a class="key" {href} target="_blank" rel="noopener noreferrer">
        <bdi translate="no">{label}</bdi>
      </a>
    {/each}
  </div>
  <button class="key primary" onclick={close}>{t('Done')}</button>
</Dialog>

<style>
  p {
    outline: 0;
    text-align: center;
  }
  .code {
    width: 100%;
    margin: auto;
  }
  .row {
    flex-wrap: wrap;
  }
  .row:not(:has(*)) {
    display: none;
  }
  .row > * {
    flex-basis: auto;
  }
</style>
