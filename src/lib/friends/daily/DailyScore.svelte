<script lang="ts">
  import type { GameInfo } from '../../games/game';
  import { t } from '../../locales/text';
  import type { GameRow } from '../../storage/database';
  import Icon from '../../ui/Icon.svelte';
  import Words from '../../ui/Words.svelte';

  let { info, firstTry }: { info: GameInfo; firstTry: GameRow } = $props();
</script>

{#if firstTry.order === undefined}
  <span class="quiet">{t('Not finished')}</span>
{:else}
  <strong><Icon name="check" /> <Words text={info.format(firstTry).text} /></strong>
{/if}

<style>
  strong {
    color: var(--right);
  }
</style>
