<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import ChallengeGame from '$lib/challenge/ChallengeGame.svelte';
  import { findCode } from '$lib/challenge/find-code';
  import { DAILY_CODE, openCode, type Invitation } from '$lib/challenge/open';
  import type { Game } from '$lib/games/game';
  import { loadGame } from '$lib/games/ui/load';
  import type { CodeFault } from '$lib/play/sharing/code';
  import Opening from '$lib/ui/Opening.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { today } from '$lib/ui/words';

  type Fault = CodeFault | 'unreachable';

  const MESSAGES: Record<Fault, string> = {
    damaged: 'This link was cut short or changed on its way. Ask your friend to send it again.',
    newer:
      'This link comes from a newer Pocketwits. Go online, take the update, and open it again.',
    unreachable: 'This game is not on your device yet. Go online, and try again.',
  };

  const code = $derived(findCode(page.url.hash) || DAILY_CODE);
  let opened: { game: Game; invitation: Invitation } | Fault | undefined = $state.raw();

  async function open(text: string): Promise<void> {
    const invitation = openCode(text, today());
    if (typeof invitation === 'string') return void (opened = invitation);
    const game = await loadGame(invitation.deal.game);
    opened = game ? { game, invitation } : 'newer';
  }

  $effect(() => void open(code).catch(() => (opened = 'unreachable')));
</script>

{#if typeof opened === 'object'}
  {#key opened}<ChallengeGame game={opened.game} invitation={opened.invitation} />{/key}
{:else if opened}
  <Page title="This challenge did not open">
    <p class="panel">{MESSAGES[opened]}</p>
    {#if opened === 'unreachable'}
      <!-- A page remembers an import that failed, so only a reload tries again. -->
      <button class="key primary" onclick={() => location.reload()}>Try again</button>
    {:else}
      <a class="key primary" href="{base}/challenge#{DAILY_CODE}">Play today’s challenge</a>
    {/if}
    <a class="key" href="{base}/">Pick a game</a>
  </Page>
{:else}
  <Page title="Challenge"><Opening what="the challenge" /></Page>
{/if}
