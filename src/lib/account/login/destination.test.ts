import { expect, test } from 'vitest';
import { destinationOf } from './destination';

function from(next: string, base = '', hash = '') {
  const query = new URLSearchParams({ next });
  return destinationOf(new URL(`https://school.test${base}/account?${query}${hash}`), base);
}

test('a login leads back to the page that the player came from', () => {
  expect(from('/room?id=12345678')).toBe('/room?id=12345678');
  expect(from('/challenge', '', '#daily')).toBe('/challenge#daily');
  expect(from('/wits/admin', '/wits')).toBe('/wits/admin');
  expect(from('/')).toBe('/');
});

test.each([
  '',
  'https://elsewhere.test/lobby',
  '//elsewhere',
  '/\\elsewhere',
  '/\t/elsewhere',
  '/.//elsewhere',
  'javascript:alert(1)',
  '/api/health',
  '/account?next=/admin',
])('the return address %j leads to the lobby', (next) => {
  expect(from(next)).toBe('/lobby');
});

test('under a base path, a page outside it is not followed', () => {
  expect([from('/admin', '/wits'), from('/witsend', '/wits')]).toEqual([
    '/wits/lobby',
    '/wits/lobby',
  ]);
});
