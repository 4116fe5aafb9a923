<script lang="ts" module>
  export const BRAND = 'Pocketwits';
</script>

<script lang="ts">
  let { title, note }: { title: string; note: string } = $props();
</script>

<div>
  <h2>{title}</h2>
  <strong translate="no" data-verbatim>{BRAND}</strong>
  <p class="quiet">{note}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.25em 1em;
    padding-bottom: 0.625em;
    border-bottom: 0.2em solid;
  }
  h2 {
    font-size: 2em;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
