import * as v from 'valibot';
import type { Endpoint } from './endpoint';
import { idSchema } from './groups';

export const MAX_ASKED_ACCOUNTS = 50;

/** Which of these accounts the server lacks. A profile without a login cannot learn that by a sync. */
export const findGoneAccounts = {
  method: 'POST',
  path: '/api/account/gone',
  access: 'player',
  input: v.object({ ids: v.pipe(v.array(idSchema), v.maxLength(MAX_ASKED_ACCOUNTS)) }),
  answer: v.object({ gone: v.array(v.string()) }),
} satisfies Endpoint;
