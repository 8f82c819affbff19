import { useLayoutEffect, useState } from "../../ui.js";

/**
 * A value that one part of a page sets and others show.
 * @template T
 * @param {T} value
 * @returns {{set: (next: T) => void, use: () => T}} A component that calls use is drawn again when the value changes.
 */
export function shared(value) {
  /** @type {Set<(state: object) => void>} */
  const readers = new Set();
  return {
    set(next) {
      value = next;
      for (const redraw of readers) redraw({});
    },
    use() {
      const [, redraw] = useState({});
      useLayoutEffect(() => {
        readers.add(redraw);
        return () => void readers.delete(redraw);
      }, []);
      return value;
    },
  };
}
