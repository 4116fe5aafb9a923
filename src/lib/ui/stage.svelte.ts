interface Stage {
  /** How many games fill this tab's screen. While one does, nothing may interrupt or reload it. */
  count: number;
  /** The gate hides the page, so a solo game pauses. */
  isCovered?: boolean;
  /** Until the device's locks have been read, the gate may yet cover the page. */
  hasReadLocks?: boolean;
}

export const stage: Stage = $state({ count: 0 });
