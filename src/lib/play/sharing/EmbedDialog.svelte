<script lang="ts">
  import { base } from '$app/paths';
  import type { Settings } from '../../engine/record';
  import type { GameInfo } from '../../games/game';
  import { settingsToQuery } from '../../games/shared/ui/settings-query';
  import Sentence from '../../locales/Sentence.svelte';
  import { t } from '../../locales/text';
  import CopyField from '../../ui/fields/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const RESULT_MESSAGE = 'pocketwits:result';

  let { info, settings, close }: { info: GameInfo; settings: Settings; close: () => void } =
    $props();

  const query = $derived(settingsToQuery(settings).replaceAll('&', '&amp;'));
  const title = $derived(info.title.replaceAll('&', '&amp;').replaceAll('"', '&quot;'));
  const snippet = $derived(
    `<iframe src="${location.origin}${base}/embed/${info.id}?${query}" title="${title}" ` +
      'width="360" height="640" style="border: 0; max-width: 100%"></iframe>',
  );
</script>

{#snippet type()}<code><bdi translate="no">{RESULT_MESSAGE}</bdi></code>{/snippet}

<Dialog title={t('Put it on your site')} oncancel={close}>
  <p class="quiet">
    <Sentence
      text={t(
        'Paste this into a web page. Visitors play {title} ({settings}) as guests, and your page gets each result as a {type} message.',
        { title: info.title, settings: info.describe(settings) },
      )}
      parts={{ type }}
    />
  </p>
  <CopyField label={t('Snippet')} text={snippet} />
  <button class="key primary" onclick={close}>{t('Done')}</button>
</Dialog>
