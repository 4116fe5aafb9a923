import * as v from 'valibot';
import { afterEach, expect, test } from 'vitest';
import { logIn, signUp } from '../protocol/account';
import { explain, explainIssue, failureText, issueText } from './failures';
import { useCatalogue } from './text';

afterEach(() => useCatalogue());

function issuesIn(schema: v.GenericSchema, input: unknown) {
  return v.safeParse(schema, input, { abortPipeEarly: true }).issues ?? [];
}

test('a schema’s issue is worded with its figures', () => {
  expect(issuesIn(signUp.input, { name: 'A'.repeat(21), password: 'x' }).map(explainIssue)).toEqual(
    [
      {
        reason: 'name-too-long',
        figures: { count: 20 },
        message: 'A name can have up to 20 characters.',
      },
      {
        reason: 'password-too-short',
        figures: { count: 8 },
        message: 'A password needs at least 8 characters.',
      },
    ],
  );
  expect(issuesIn(logIn.input, { name: ' ', password: 1 }).map(issueText)).toEqual([
    'Type a name.',
    'Type your password.',
  ]);
});

test('a form never shows valibot’s own message, though a program still gets it', () => {
  const [issue] = issuesIn(v.number(), 'seven');
  expect(issueText(issue)).toBe('That does not fit here. Check it, and try again.');
  expect(explainIssue(issue).message).toMatch(/^Invalid type/);
});

test('the app words the server’s reason in the player’s language', () => {
  const { message: error, ...reasoned } = explain('invalid-field', { field: 'name' });
  const messages = { 'This request is not valid: check “{field}”.': ['Vérifiez « {field} ».'] };
  useCatalogue({ language: 'fr', messages, pluralForm: () => 0 });
  expect(failureText({ error, ...reasoned })).toBe('Vérifiez « name ».');
});

test.each([undefined, 'from-a-newer-server', 'constructor'])(
  'with the reason %s, the server’s own sentence is shown',
  (reason) => {
    expect(failureText({ error: 'Try later.', reason })).toBe('Try later.');
    expect(failureText({ message: 'Try later.', reason })).toBe('Try later.');
  },
);
