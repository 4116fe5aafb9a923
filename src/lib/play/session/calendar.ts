import { today } from '../../locales/format';

const CHECK_EVERY = 1000;

/**
 * Calls back whenever the date has changed, and returns the function that stops it. It keeps
 * checking, since a timer set for midnight would be late after the device has slept.
 */
export function onNewDay(call: () => void): () => void {
  let day = today();

  function check(): void {
    if (day === today()) return;
    day = today();
    call();
  }

  const timer = setInterval(check, CHECK_EVERY);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}
