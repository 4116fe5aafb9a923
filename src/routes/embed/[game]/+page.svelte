<script lang="ts">
  import type { GameRecord } from '$lib/engine/record';
  import GameHost from '$lib/play/screens/GameHost.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  /** Any site may embed a game, and a guest's result says nothing about who they are. */
  function tellParent({ game, settings, ending, duration, result }: GameRecord): void {
    const { score, stats } = result;
    const message = { type: 'pocketwits:result', game, settings, ending, duration, score, stats };
    parent.postMessage(message, '*');
  }
</script>

<GameHost game={data.game} isEmbedded onresult={tellParent} />
