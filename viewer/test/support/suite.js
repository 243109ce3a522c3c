import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launchBrowser, openRig, startServer } from "./browser.js";

/** Gives a `describe` block one browser tab, with `folder` served as /pack/. Any fault in the tab fails the test. */
export function browserSuite(folder) {
  const suite = { run: (code, argument) => suite.page.evaluate(code, argument) };
  before(async () => {
    suite.browser = await launchBrowser();
    suite.page = await openRig(suite.browser, await startServer({ pack: folder }));
  });
  afterEach(() => assert.deepEqual(suite.page.faults.splice(0), []));
  after(() => suite.browser?.close());
  return suite;
}

/** Compares numbers, or nested arrays of them. */
export function assertNear(actual, expected, tolerance, what = "") {
  const [got, wanted] = [actual, expected].map((value) => [value].flat(Infinity));
  assert.ok(
    got.length === wanted.length && got.every((value, i) => Math.abs(value - wanted[i]) <= tolerance),
    `${what} ${JSON.stringify(actual)} is not within ${tolerance} of ${JSON.stringify(expected)}`,
  );
}
