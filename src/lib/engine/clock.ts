/** Monotonic time. Hosts take one as an argument, so that no test waits out a minute. */
export interface Clock {
  now(): number;
  /** Returns the function that cancels the call. */
  after(delay: number, call: () => void): () => void;
  /**
   * Like `after`, but calls at the start of the frame that will show nearest to that time, and so a
   * moment early. Where no frames are drawn it never calls. Only a screen's clock has it.
   */
  inFrameAfter?(delay: number, call: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(delay, call) {
    const timer = setTimeout(call, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};
