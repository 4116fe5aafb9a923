// Keeps every word that a player meets in the catalogue.

const WORD = '/[A-Za-z]{2}/';
const SENTENCE = '/(^|[.!?] )[A-Z][a-z’]* [a-z]{2}/';
const TEXT_ATTRIBUTE =
  '/^(alt|title|placeholder|label|help|action|text|aria-(label|description|valuetext|roledescription))$/';
const MESSAGE_CALL = 'CallExpression[callee.name=/^(t|plural|inContext)$/]';
const FOR_DEVELOPERS =
  ':matches(NewExpression[callee.name=/^(Error|TypeError)$/], CallExpression[callee.object.name="console"]) *';
const USE_CATALOGUE = 'Pass this text through t() or plural().';

const literalMessages = Object.entries({ t: [0], inContext: [0, 1], plural: [1, 2] }).flatMap(
  ([name, places]) =>
    places.map((place) => ({
      selector: `CallExpression[callee.name="${name}"][arguments.${place}.type!="Literal"]`,
      message: 'A message is one literal, with {placeholders}, so that it can be extracted.',
    })),
);

const bareText = [
  `SvelteText[value=${WORD}]:not(SvelteStyleElement > *)`,
  `SvelteAttribute[key.name=${TEXT_ATTRIBUTE}] > SvelteLiteral[value=${WORD}]`,
  `Literal[value=${SENTENCE}]:not(Property > .key):not(${MESSAGE_CALL} > *):not(${FOR_DEVELOPERS})`,
  `TemplateElement[value.raw=${SENTENCE}]:not(${FOR_DEVELOPERS})`,
].map((selector) => ({ selector, message: USE_CATALOGUE }));

const tooEarly = (scope) => ({
  selector: `${scope} ${MESSAGE_CALL}:not(:function *):not(PropertyDefinition *)`,
  message: 'A module loads before its language. Word this inside a function or a getter.',
});

const onlyOnce = {
  selector: `SvelteScriptElement > VariableDeclaration ${MESSAGE_CALL}:not(:function *):not(AssignmentPattern *):not(CallExpression[callee.name="$derived"] *)`,
  message: 'The language can change while a component is shown. Word this in $derived.',
};

const restrict = (scope) => ({
  'no-restricted-syntax': ['error', ...literalMessages, ...bareText, tooEarly(scope), onlyOnce],
});

export const text = [
  { files: ['src/{lib,routes}/**/*.ts'], ignores: ['**/*.test.ts'], rules: restrict('Program') },
  {
    files: ['src/{lib,routes}/**/*.svelte'],
    rules: restrict('SvelteScriptElement:has(SvelteAttribute[key.name="module"])'),
  },
];
