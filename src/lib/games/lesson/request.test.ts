import { expect, test } from 'vitest';
import { requestIn } from './request';

test.each([
  ['', { fix: [], isRefused: false }],
  ['stage=times-7', { stage: { table: 7 }, isRefused: false }],
  ['fix=8×7,7×8,4+3,13-5', { fix: ['7×8', '3+4', '13-5'], isRefused: false }],
  ['fix=7÷2,3-9,1÷0,<b>,6×9', { fix: ['6×9'], isRefused: false }],
  ['stages=times-6,nope&minutes=15', { stages: [{ table: 6 }], minutes: 15, isRefused: false }],
  ['stages=&minutes=soon', { stages: [], minutes: 0, isRefused: false }],
  ['fix=7÷2', { fix: [], isRefused: true }],
  ['stage=times-99', { stage: undefined, isRefused: true }],
])('the address "?%s" asks for %j', (search, request) => {
  expect(requestIn(new URLSearchParams(search))).toMatchObject(request);
});
