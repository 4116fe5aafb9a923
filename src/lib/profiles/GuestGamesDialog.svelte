<script lang="ts">
  import { plural, t } from '../locales/text';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    games: number;
    answer: (areMine: boolean) => void;
    oncancel: () => void;
  }
  let { games, answer, oncancel }: Props = $props();
</script>

<Dialog
  title={plural(
    games,
    'Did you play the game from before?',
    'Did you play the {count} games from before?',
  )}
  {oncancel}
>
  <p class="quiet">{t('If someone else played, say no. Nothing is lost.')}</p>
  <button class="key primary" onclick={() => answer(true)}>{t('Yes, that was me')}</button>
  <button class="key" onclick={() => answer(false)}>{t('No, I am new')}</button>
</Dialog>
