import { expect, test } from './support/test.ts';
import { Walk } from './walk/walk.ts';

test('a careless walk through the app has no script error and loses nothing', async ({
  context,
  staticHost,
}) => {
  const walk = new Walk(staticHost.url, 1);
  expect(await walk.run(context, 80), walk.log.join('\n')).toEqual([]);
  // There was something to lose.
  expect(walk.belongings.runs).not.toEqual([]);
  expect(walk.belongings.drafts).not.toEqual([]);
});
