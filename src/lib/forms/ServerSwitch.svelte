<script lang="ts">
  import Switch from '../ui/fields/Switch.svelte';
  import Problem from './Problem.svelte';
  import { Submission } from './submission.svelte';

  interface Props {
    label: string;
    help?: string;
    /** What the server last said. */
    checked: boolean;
    change: (checked: boolean) => Promise<unknown>;
  }
  let { label, help, checked, change }: Props = $props();
  const form = new Submission();
  let shown = $derived(checked);

  /** It moves at once, and moves back if the server does not agree. */
  async function flip(wanted: boolean): Promise<void> {
    shown = wanted;
    if (!(await form.run(() => change(wanted)))) shown = checked;
  }
</script>

<Switch {label} {help} bind:checked={() => shown, flip} />
<Problem text={form.problem} />
