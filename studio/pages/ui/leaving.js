// Keeps the browser on a page that holds unsaved work, until its user has agreed to lose that.

import { useLayoutEffect } from "./html.js";

/** @typedef {() => Promise<boolean>} Guard Asks whether the work may be lost. */

/** @type {Set<Guard>} */
const guards = new Set();

// These are added before the router's listeners, and so run first.
addEventListener("beforeunload", (event) => guards.size > 0 && event.preventDefault());
addEventListener("hashchange", async (event) => {
  const [guard] = guards;
  if (!guard) return;
  event.stopImmediatePropagation();
  history.replaceState(null, "", event.oldURL);
  if (!(await guard())) return;
  guards.clear();
  location.assign(event.newURL);
});

/** @param {Guard | false | undefined} guard It is asked before the address changes. @returns {void} */
export function useGuard(guard) {
  useLayoutEffect(() => {
    if (!guard) return;
    const own = () => guard(); // two forms may have the same guard
    guards.add(own);
    return () => void guards.delete(own);
  }, [guard]);
}
