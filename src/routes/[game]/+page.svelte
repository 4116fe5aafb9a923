<script lang="ts">
  import GameHost from '$lib/play/screens/GameHost.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

{#key data.game}<GameHost game={data.game} />{/key}
