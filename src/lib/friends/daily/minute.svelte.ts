import { today } from '../../locales/format';
import { MINUTE } from '../../stats/days';

/** The time and the date, read as each minute begins. Call it while a component starts. */
export function watchMinute(): { readonly now: number; readonly today: string } {
  const read = (): { now: number; today: string } => ({ now: Date.now(), today: today() });
  let latest = $state.raw(read());

  $effect(() => {
    const refresh = (): void => void (latest = read());
    const timer = setTimeout(refresh, MINUTE - (latest.now % MINUTE));
    // A timer stands still while the device sleeps.
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  });

  return {
    get now() {
      return latest.now;
    },
    get today() {
      return latest.today;
    },
  };
}
