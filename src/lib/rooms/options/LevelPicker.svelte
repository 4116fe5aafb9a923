<script lang="ts">
  import type { LiveGame } from '../../games/live-game';
  import { liveTextFor } from '../../games/live-texts';
  import { t } from '../../locales/text';
  import Select from '../../ui/fields/Select.svelte';
  import type { RoomClient } from '../client/room-client.svelte';

  let { client, live }: { client: RoomClient; live: LiveGame } = $props();

  const { levelLabels = {} } = $derived(liveTextFor(live.rules.id));
  const options = $derived([
    ...(client.level ? [] : [{ value: '', label: t('Pick one') }]),
    ...(live.options?.levels ?? []).map(({ id }) => ({ value: id, label: levelLabels[id] ?? id })),
  ]);
</script>

<div class={{ isWanted: !client.level }}>
  <Select
    label={t('Your level')}
    {options}
    bind:value={() => client.level ?? '', (level) => level && client.setLevel(level)}
  />
</div>
<p class="quiet"><small>{t('The other players cannot see your level.')}</small></p>

<style>
  div {
    border-radius: var(--radius);
  }
  .isWanted {
    box-shadow: 0 0 0 2px var(--accent);
  }
  p {
    margin-top: -0.375rem;
    text-align: center;
  }
</style>
