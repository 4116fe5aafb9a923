<script lang="ts">
  import Words from './Words.svelte';

  /** A screen reader ignores what a live region holds as it appears, so the text waits this long. */
  const SETTLING = 150;

  /** What a board says to a screen reader. Each text is read whenever it changes. */
  interface Props {
    /** Interrupts what is being read. */
    urgent: string;
    /** Waits its turn. */
    calm?: string;
    isPaused: boolean;
  }
  let { urgent, calm = '', isPaused }: Props = $props();

  let isHeard = $state(false);

  $effect(() => {
    isHeard = false;
    if (isPaused) return;
    const timer = setTimeout(() => (isHeard = true), SETTLING);
    return () => clearTimeout(timer);
  });
</script>

<p class="unseen" aria-live="assertive" aria-atomic="true">
  <Words text={isHeard ? urgent : ''} />
</p>
<p class="unseen" aria-live="polite" aria-atomic="true"><Words text={isHeard ? calm : ''} /></p>
