<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { installer } from '$lib/pwa/install.svelte';
  import { player } from '$lib/profiles/player.svelte';
  import { readLocal } from '$lib/storage/local';
  import { afterPaint } from '$lib/ui/after-paint';
  import '$lib/ui/app.css';
  import { enableEffects } from '$lib/ui/sound';
  import { onMount, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
  let worker: { isOutdated: boolean } | undefined;

  onMount(async () => {
    delete document.documentElement.dataset.awaitsText;
    installer.listen();
    player.restore();
    // After a game that was asked for early has been drawn, since it lays the page out again.
    void afterPaint().then(() => document.documentElement.style.removeProperty('--font'));
    if (page.route.id?.startsWith('/embed')) return;
    // Until the gate is up.
    if (readLocal('gated')) document.body.inert = true;
    await afterPaint();
    worker = (await import('$lib/pwa/launch')).launch();
  });

  $effect(() => enableEffects(player.preferences));

  beforeNavigate(({ to, type, cancel }) => {
    if (!worker?.isOutdated || !to || (type !== 'link' && type !== 'goto')) return;
    cancel();
    location.assign(to.url);
  });
</script>

<svelte:head>
  <link rel="manifest" href="{base}/manifest.webmanifest" />
  <link rel="icon" href="{base}/icons/icon.svg" />
  <link rel="apple-touch-icon" href="{base}/icons/maskable-192.png" />
</svelte:head>

{@render children()}
