<script lang="ts">
  import { base } from '$app/paths';
  import { SECRET_PICTURES } from '../../gate/pictures';
  import Sentence from '../../locales/Sentence.svelte';
  import { t } from '../../locales/text';
  import type { Pupil } from '../../protocol/groups';
  import { avatarUrl } from '../../ui/avatars';
  import Picture from '../../ui/Picture.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { cardLink } from '../addresses';

  let { pupil, groupName }: { pupil: Pupil; groupName: string } = $props();
</script>

<li>
  <div class="card">
    <div class="about">
      <Picture src={avatarUrl(pupil.avatar)} size="2.25em" />
      <h2><bdi translate="no">{pupil.name}</bdi></h2>
      <p class="group"><bdi translate="no">{groupName}</bdi></p>
      <p>
        <Sentence
          text={t('Scan this, or go to {address} and type your card’s code.')}
          parts={{ address: `${location.host}${base}/account` }}
        />
      </p>
    </div>
    <QrCode
      text={cardLink(pupil.cardCode)}
      label={t('QR code that logs in {name}', { name: pupil.name })}
    />
    <code dir="ltr" translate="no">{pupil.cardCode}</code>
    <div class="pictures" role="group" aria-label={t('Secret pictures')}>
      {#each pupil.pictures as id (id)}
        <Picture src={SECRET_PICTURES[id].url} size="1.7em" alt={SECRET_PICTURES[id].name()} />
      {/each}
    </div>
  </div>
</li>

<style>
  li {
    display: grid;
    border-radius: 0.75rem;
    background: #fff;
    color: #10122b;
    container-type: inline-size;
    forced-color-adjust: none;
  }
  /* All is sized in `em`, so the card on the screen is the printed one. */
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7.5em;
    align-content: space-between;
    gap: 0.25em 0.5em;
    padding: 0.6em 0.6em 0.5em 0.9em;
    font-size: 4.6cqw;
    overflow-wrap: anywhere;
  }
  .about {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 0.3em 0.4em;
  }
  h2 {
    font-size: 1.2em;
  }
  p {
    grid-column: 1 / -1;
    font-size: 0.72em;
    line-height: 1.2;
  }
  .group {
    min-width: 0;
    overflow-x: clip;
    font-weight: 900;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .pictures {
    display: flex;
    justify-content: space-between;
  }
  code {
    align-self: center;
    font:
      700 1.25em/1.3 ui-monospace,
      monospace;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }
  @media print {
    li {
      border-radius: 0;
      border: 1px dashed #888;
      break-inside: avoid;
    }
  }
</style>
