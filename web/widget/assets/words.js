// What the widget itself says. The gateway has the labels, in each language's widget.yaml.

/** @typedef {Record<string, string>} Words By their names in that file. */
/** @typedef {{lang: string, dir: "ltr" | "rtl", words: Words}} Translation */

/**
 * @param {string} language A tag such as es-MX.
 * @returns {Promise<Translation>} That of the nearest language which the gateway has.
 */
export async function wordsFor(language) {
  const module = await import(new URL(`../words?${new URLSearchParams({ language })}`, import.meta.url).href);
  return module.default;
}
