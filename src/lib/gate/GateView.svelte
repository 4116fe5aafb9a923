<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../locales/text';
  import { dropLoginLanguage } from '../profiles/language/login.svelte';
  import LoginLanguage from '../profiles/language/LoginLanguage.svelte';
  import { syncNow } from '../sync/start';
  import { stage } from '../ui/stage.svelte';
  import Cover from './Cover.svelte';
  import type { Gate } from './gate.svelte';
  import { pass } from './pass.svelte';
  import PicturePad from './PicturePad.svelte';
  import PinForm from './PinForm.svelte';
  import Tiles from './Tiles.svelte';

  const CHECK_EVERY = 5000;

  let { gate }: { gate: Gate } = $props();
  const { question, isOpen, mustAsk } = $derived(gate);
  const noteActivity = (): void => pass.noteActivity();

  onMount(() => {
    const timer = setInterval(() => pass.check(), CHECK_EVERY);
    return () => clearInterval(timer);
  });

  $effect(() => {
    stage.isCovered = isOpen;
  });

  $effect(() => (isOpen ? dropLoginLanguage : undefined));

  // A turn has ended, so its games go up and the tiles are brought up to date.
  $effect(() => {
    if (mustAsk) untrack(syncNow);
  });

  function back(): void {
    // The next pupil must not be given this one's language.
    dropLoginLanguage();
    if (question) gate.question = undefined;
    else gate.close();
  }
</script>

<svelte:window onpointerdowncapture={noteActivity} onkeydowncapture={noteActivity} />
<svelte:document onvisibilitychange={() => pass.check()} onclickcapture={noteActivity} />

{#if isOpen}
  <Cover
    title={question?.name ?? t('Who is playing?')}
    onback={question || !mustAsk ? back : undefined}
  >
    {#key question}
      {#if question?.kind === 'pictures'}
        <PicturePad {gate} {question} />
      {:else if question}
        <PinForm {gate} {question} />
      {:else}
        <Tiles {gate} />
      {/if}
    {/key}
    {#if question?.kind !== 'pin'}<LoginLanguage isGate />{/if}
  </Cover>
{/if}
