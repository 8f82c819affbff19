import { queryString } from "./api.js";
import { useEffect, useState } from "./html.js";

/**
 * @param {(string | number)[]} path Such as ["agents", id].
 * @param {import("./api.js").Query} [query]
 * @returns {string} An href.
 */
export const link = (path, query) => "#/" + path.map(encodeURIComponent).join("/") + queryString(query);

/** @param {(string | number)[]} path @param {import("./api.js").Query} [query] @returns {void} */
export function go(path, query) {
  location.hash = link(path, query);
}

/** @returns {import("../ui.js").Place} */
function here() {
  const [path, ...query] = location.hash.slice(1).split("?");
  const decode = (/** @type {string} */ part) => new URLSearchParams("part=" + part.replace(/[+&]/g, encodeURIComponent)).get("part") ?? "";
  return { path: path.split("/").filter(Boolean).map(decode), query: new URLSearchParams(query.join("?")) };
}

/** @returns {import("../ui.js").Place} The whole address, with the section first. */
export function usePlace() {
  const [place, setPlace] = useState(here);
  useEffect(() => {
    const follow = () => setPlace(here());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return place;
}
