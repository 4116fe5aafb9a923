<script lang="ts">
  import type { GameRecord } from '../../../engine/record';
  import { t } from '../../../locales/text';
  import OperatorSpeeds from '../../shared/ui/OperatorSpeeds.svelte';
  import { Details } from '../../shared/ui/result/screens';

  let { record }: { record: GameRecord } = $props();
</script>

{#if record.result.score > 0}
  <div class="panel">
    <p class="caption" aria-hidden="true">{t('Time for each answer')}</p>
    <OperatorSpeeds rounds={record.result.rounds} />
  </div>
{/if}
<Details {record} />
