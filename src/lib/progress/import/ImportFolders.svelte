<script lang="ts">
  import type { Importer } from '../../games/importers';
  import { t } from '../../locales/text';
  import Icon from '../../ui/Icon.svelte';

  let { folders }: Pick<Importer, 'folders'> = $props();
  let isOpen = $state(false);
</script>

<details bind:open={isOpen}>
  <summary class="link">{t('Where is the file?')} <Icon name={isOpen ? 'up' : 'down'} /></summary>
  <dl translate="no">
    {#each folders as { system, path } (system)}
      <dt class="caption"><bdi>{system}</bdi></dt>
      <dd><bdi dir="ltr">{path}</bdi></dd>
    {/each}
  </dl>
  <p class="quiet">
    {t(
      'These folders are hidden, so paste the path into the window that asks for a file. On macOS, press Command, Shift and G first. On Linux, press Control and L.',
    )}
  </p>
</details>

<style>
  details {
    font-size: 0.9375rem;
  }
  summary {
    cursor: pointer;
  }
  dd {
    margin-block-end: 0.5rem;
    overflow-wrap: anywhere;
    user-select: all;
    -webkit-user-select: all;
  }
</style>
