import { STORES } from './stores.js';

/** Says at the end of a run which stores went untested. With REQUIRE_STORES set, that is a failure. */
export function setup() {
  const missing = STORES.filter(({ isInstalled }) => !isInstalled)
    .map(({ name }) => name)
    .join(' and ');
  if (missing && process.env.REQUIRE_STORES) throw new Error(`Not installed: ${missing}`);
  return () => {
    if (missing)
      console.log(
        `Skipped the tests on ${missing}, for want of a server to run. See docs/contributing.md.`,
      );
  };
}
