<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    games: number;
    answer: (areMine: boolean) => void;
    oncancel: () => void;
  }
  let { games, answer, oncancel }: Props = $props();
</script>

<Dialog
  title="Did you play {games === 1 ? 'the game' : `the ${games} games`} from before?"
  {oncancel}
>
  <p class="quiet">If someone else played, say no. Nothing is lost.</p>
  <button class="key primary" onclick={() => answer(true)}>Yes, that was me</button>
  <button class="key" onclick={() => answer(false)}>No, I am new</button>
</Dialog>
