<script lang="ts">
  import { infoFor } from '../../games/catalog';
  import { newestLiveGames } from '../../games/live-games';
  import type { LiveGame } from '../../games/live-game';
  import { t } from '../../locales/text';
  import Picture from '../../ui/Picture.svelte';

  let { chosen, choose }: { chosen: LiveGame; choose: (live: LiveGame) => void } = $props();
</script>

<div class="row" role="radiogroup" aria-label={t('Game')}>
  {#each newestLiveGames() as live (live)}
    {const info = infoFor(live.rules.id)}
    <label style="--accent: {info?.colour}">
      <input
        class="over-label"
        type="radio"
        name="game"
        checked={live === chosen}
        onchange={() => choose(live)}
      />
      <Picture src={info?.picture ?? ''} size="2.25rem" />
      {info?.title}
    </label>
  {/each}
</div>

<style>
  div {
    gap: 0.375rem;
  }
  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.125rem;
    padding: 0.5rem 0.125rem;
    border-radius: 0.875rem;
    background: var(--key);
    font-size: 0.8125rem;
    font-weight: 900;
    overflow-wrap: anywhere;
    text-align: center;
  }
  label:has(:checked) {
    border: 3px solid var(--accent);
    padding-block: calc(0.5rem - 3px);
    padding-inline: 0;
    background: var(--background);
    color: var(--accent);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  input {
    opacity: 0;
  }
</style>
