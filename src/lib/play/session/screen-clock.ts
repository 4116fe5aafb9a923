import { systemClock, type Clock } from '../../engine/clock';
import type { Ms } from '../../engine/record';

/** At 60 Hz. A faster screen's frames are measured. */
const LONGEST_FRAME: Ms = 1000 / 60;

export const screenClock: Clock = {
  ...systemClock,
  inFrameAfter(delay, call) {
    const due = performance.now() + delay;
    let lastStart = -Infinity;
    let request = requestAnimationFrame(function onFrame(start) {
      const length = Math.min(start - lastStart, LONGEST_FRAME);
      lastStart = start;
      // What is drawn now shows as this frame ends. The next would show a frame later.
      if (start + 1.5 * length >= due) call();
      else request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  },
};
