<script lang="ts">
  import { notated } from '../../../locales/text';
  import { signsInWords } from './spoken';

  /** `text` has the signs and digits of a record. */
  let { text }: { text: string } = $props();

  const shown = $derived(notated(text));
  // A screen reader takes the signs of German and Russian schools for punctuation.
  const label = $derived(/[·:]/.test(shown) ? signsInWords(text) : undefined);
</script>

<!-- A sum reads from left to right, whichever way the words around it run. -->
<bdi dir="ltr" translate="no" data-sum role={label && 'img'} aria-label={label}>{shown}</bdi>
