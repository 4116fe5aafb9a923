// Runs in the page before its own scripts, and notes what the benchmark reads afterwards.
const probe = { shift: 0, interactions: new Map(), longTasks: [], onsets: [], pending: new Set() };
window.probe = probe;

const PLAY = '[data-testid=play]';

function observe(type, note, options) {
  const observer = new PerformanceObserver((list) => list.getEntries().forEach(note));
  observer.observe({ type, buffered: true, ...options });
}

/** Calls `isDone` after each change of the page, until it says so. */
function watch(isDone, changes = { childList: true }) {
  const observer = new MutationObserver((records) => isDone(records) && observer.disconnect());
  observer.observe(document, { subtree: true, ...changes });
}

const awaitingPaint = new Map();
observe('element', ({ element, renderTime }) => awaitingPaint.get(element)?.(renderTime));

/** The Element Timing API tells when an element's text first reached the screen. */
function onPaint(element, call) {
  element.setAttribute('elementtiming', '');
  awaitingPaint.set(element, call);
}

/** It tells only of new text, so a dot is drawn in the same frame as the change that was just made. */
function onNextPaint(call) {
  const dot = document.createElement('div');
  dot.textContent = '.';
  dot.style.cssText = 'position: fixed; top: 0; z-index: 99; font: 8px serif; pointer-events: none';
  onPaint(document.documentElement.appendChild(dot), (at) => {
    dot.remove();
    call(at);
  });
}

watch(() => {
  const play = document.querySelector(PLAY);
  if (!play) return false;
  probe.worksFromHtml = !play.disabled;
  onPaint(play, (at) => {
    probe.paintedAt = at;
    if (!window.tapAt) return;
    const { x, y, width, height } = play.getBoundingClientRect();
    window.tapAt(x + width / 2, y + height / 2);
  });
  return true;
});

// A page's scripts enable its form, or its button, as they finish starting.
watch(
  (records) => {
    if (!records.some(({ target }) => target.matches(`:is(fieldset, ${PLAY}):enabled`)))
      return false;
    probe.startedAt = performance.now();
    return true;
  },
  { attributeFilter: ['disabled'] },
);

addEventListener('pointerdown', ({ timeStamp }) => (probe.tappedAt ??= timeStamp), true);

probe.watchFor = (selector) =>
  watch(() => {
    const isCounting = document.querySelector('[data-testid=countdown]');
    if (isCounting || !document.querySelector(selector)) return false;
    onNextPaint((at) => (probe.shownAt = at));
    return true;
  });

// A tap is several events, and lasts as long as the slowest.
observe(
  'event',
  ({ interactionId: id, duration }) =>
    id && probe.interactions.set(id, Math.max(duration, probe.interactions.get(id) ?? 0)),
  { durationThreshold: 16 },
);
observe('longtask', ({ duration }) => probe.longTasks.push(duration));
observe('layout-shift', ({ value, hadRecentInput }) => (probe.shift += hadRecentInput ? 0 : value));

/** Notes when each round of n-back reaches the screen, and when the next click began the game's clock. */
probe.watchOnsets = () => {
  // A session's first timer aims at 100 ms into the countdown, which gives its clock away.
  const watchTimers = () => {
    const realTimeout = window.setTimeout;
    window.setTimeout = (call, delay) => {
      if (delay > 20 && delay <= 100) probe.countdownAt ??= performance.now() + delay - 100;
      return realTimeout(call, delay);
    };
  };
  addEventListener('click', watchTimers, { capture: true, once: true });
  let shown;
  watch(
    () => {
      const round = document.querySelector('[data-testid=round]')?.textContent;
      if (round === shown || !document.querySelector('[data-testid=scene] [role=img]')) return;
      shown = round;
      onNextPaint((at) => probe.onsets.push(at));
    },
    { childList: true, characterData: true },
  );
};

for (const [start, cancel] of [
  ['setTimeout', 'clearTimeout'],
  ['setInterval', 'clearInterval'],
  ['requestAnimationFrame', 'cancelAnimationFrame'],
]) {
  const [realStart, realCancel] = [window[start].bind(window), window[cancel].bind(window)];
  window[start] = (call, ...rest) => {
    const id = realStart(
      (...given) => {
        if (start !== 'setInterval') probe.pending.delete(`${start} ${id}`);
        call(...given);
      },
      ...rest,
    );
    probe.pending.add(`${start} ${id}`);
    return id;
  };
  window[cancel] = (id) => {
    probe.pending.delete(`${start} ${id}`);
    realCancel(id);
  };
}
