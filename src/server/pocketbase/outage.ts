import type { OutageReason } from '../../lib/protocol/server-info';

/** Keeps sync off. The message is for the log, and the reason for `/api/health`. */
export class Outage extends Error {
  constructor(
    readonly reason: OutageReason,
    message: string,
  ) {
    super(message);
  }
}
