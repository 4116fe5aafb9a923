<script lang="ts">
  import { t } from '../../locales/text';
  import type { Host } from '../session/host.svelte';

  let { host }: { host: Host } = $props();
</script>

{#if host.screen.name === 'start' && host.screen.endedElsewhere}
  <p class="panel" role="alert">{t('That game ended in another tab.')}</p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
