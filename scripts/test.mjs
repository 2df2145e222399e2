// Runs every test: first under Node, then in browsers. Arguments go to vitest.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOrInstallBrowser, HOW_TO_GET_A_BROWSER } from './lib/browser.mjs';
import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { readJson, run, tool } from './lib/run.mjs';

function testUnderNode(report) {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const isOk = run([...tool('vitest'), 'run', ...reporters, ...process.argv.slice(2)]);
  const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = readJson(report) ?? {};
  return tally(isOk, numPassedTests, numFailedTests, numPendingTests);
}

async function testInBrowser(report) {
  const browser = await findOrInstallBrowser();
  if (!browser) {
    console.error(HOW_TO_GET_A_BROWSER);
    return tally(false, 0, 0, 0);
  }
  const env = { ...process.env, RECUADRO_CHROMIUM: browser, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const isOk = run([...tool('@playwright/test', 'playwright'), 'test', '--reporter=list,json'], {
    env,
  });
  const { stats = {}, suites = [] } = readJson(report) ?? {};
  const { expected = 0, unexpected = 0, flaky = 0, skipped = 0 } = stats;
  const reasons = new Set(suites.flatMap(reasonsToSkip));
  return { ...tally(isOk, expected, unexpected + flaky, skipped), reasons };
}

/** What the skipped tests of a suite say of themselves, such as which browser is absent. */
function reasonsToSkip({ specs = [], suites = [] }) {
  const own = specs
    .flatMap(({ tests }) => tests)
    .flatMap(({ annotations }) => annotations)
    .filter(({ type, description }) => type === 'skip' && description)
    .map(({ description }) => description);
  return [...own, ...suites.flatMap(reasonsToSkip)];
}

/** A runner can fail with no failed test: a file that does not load, or too little coverage. */
function tally(isOk, passed, failed, skipped) {
  return { passed, failed: isOk ? failed : Math.max(failed, 1), skipped };
}

function describe({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}

install();
build();

const reports = mkdtempSync(join(tmpdir(), 'recuadro-reports-'));
const node = testUnderNode(join(reports, 'node.json'));
const browser = await testInBrowser(join(reports, 'browser.json'));
rmSync(reports, { recursive: true });

console.log();
if (!process.env.RECUADRO_TEST_POSTGRES) {
  console.log(
    'SKIPPED: the tests on PostgreSQL. Set RECUADRO_TEST_POSTGRES to a postgres:// address.',
  );
}
console.log('SKIPPED: the tests of the Python package, with check_env. `.ci/python` runs them.');
for (const reason of browser.reasons ?? []) console.log(`SKIPPED: ${reason}`);
console.log(`Node: ${describe(node)}`);
console.log(`Browser: ${describe(browser)}`);
process.exitCode = node.failed + browser.failed === 0 ? 0 : 1;
