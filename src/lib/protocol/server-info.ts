import * as v from 'valibot';
import { noInput, type Endpoint } from './endpoint';

/** The current value of each admin setting, by game: `{ smartipants: { roundMs: 3000 } }`. */
export const adminSettingsSchema = v.record(v.string(), v.record(v.string(), v.number()));
export type AdminSettings = v.InferOutput<typeof adminSettingsSchema>;

export type OutageReason =
  'starting' | 'no-binary' | 'cannot-start' | 'damaged' | 'locked' | 'not-answering' | 'disk-full';

/** A static host has no such answer. `sync` is false while games cannot be stored. */
export const health = {
  method: 'GET',
  path: '/api/health',
  access: 'anyone',
  input: noInput,
  answer: v.object({
    sync: v.boolean(),
    /** Set when `sync` is false: an `OutageReason`, or one that a newer server added. */
    reason: v.optional(v.string()),
  }),
} satisfies Endpoint;

export const serverInfoSchema = v.object({
  signUpOpen: v.boolean(),
  /** The OAuth2 providers that get a button. */
  providers: v.array(v.object({ id: v.string(), label: v.string() })),
  governed: adminSettingsSchema,
});
export type ServerInfo = v.InferOutput<typeof serverInfoSchema>;

export const serverInfo = {
  method: 'GET',
  path: '/api/info',
  access: 'anyone',
  input: noInput,
  answer: serverInfoSchema,
} satisfies Endpoint;
