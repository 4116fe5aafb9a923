<script lang="ts">
  import { base } from '$app/paths';
  import Sentence from '../../locales/Sentence.svelte';
  import { t } from '../../locales/text';
  import { readLocal, writeLocal } from '../../storage/local';
  import CopyField from '../../ui/fields/CopyField.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import { formatRoomCode } from '../wording';

  const LOBBY_PATH = '/lobby';

  let { roomId, addresses }: { roomId: string; addresses: string[] } = $props();

  // A teacher's machine has the same networks every day.
  let chosen = $state(readLocal<string>('room-address'));
  const address = $derived(addresses.find((one) => one === chosen) ?? addresses.at(0));
  const withoutScheme = (url: string): string => url.replace(/^https?:\/\//, '');

  // A server's own address serves the app from its root.
  const home = $derived(address ?? location.origin + base);
  const link = $derived(`${home}/room?id=${roomId}`);

  function choose(next: string): void {
    chosen = next;
    writeLocal('room-address', next);
  }
</script>

{#snippet lobbyAddress()}
  <b dir="ltr" translate="no" data-verbatim>{withoutScheme(home)}<wbr />{LOBBY_PATH}</b>
{/snippet}

<section class="panel">
  <h2 class="caption">{t('Room code')}</h2>
  <strong dir="ltr" translate="no" data-testid="room-code">{formatRoomCode(roomId)}</strong>
  <div class="ways">
    <div class="qr"><QrCode text={link} label={t('QR code of the room’s link')} /></div>
    <p class="quiet">
      <Sentence
        text={t('Scan this, or enter the code at {address}')}
        parts={{ address: lobbyAddress }}
      />
    </p>
  </div>
  <CopyField label={t('Room link')} text={link} action={t('Copy link')} />
  {#if address && addresses.length > 1}
    <div class="networks">
      <Select
        label={t('Address')}
        options={addresses.map((value) => ({ value, label: withoutScheme(value) }))}
        bind:value={() => address, choose}
      />
      <small class="quiet">{t('If phones cannot open the link, choose another address.')}</small>
    </div>
  {/if}
</section>

<style>
  section {
    container-type: inline-size;
    text-align: center;
  }
  strong {
    display: block;
    font-size: min(17cqw, 16vh);
    white-space: nowrap;
  }
  .ways {
    display: flex;
    align-items: center;
    gap: 0.75em;
    margin: 0.25em 0 0.75em;
    text-align: start;
  }
  .networks {
    margin-inline: -1rem;
    text-align: start;
  }
  small {
    display: block;
    padding-inline: 1rem;
  }
  .qr {
    flex: none;
    width: 40cqw;
  }
  b {
    color: var(--text);
    font-weight: 900;
    overflow-wrap: anywhere;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    .ways {
      flex-direction: column;
      text-align: center;
    }
    .qr {
      width: min(80cqw, 40vh);
    }
    b {
      display: block;
      font-size: 1.375em;
    }
  }
</style>
