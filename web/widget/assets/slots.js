// Words a time picker's slots for the visitor.

/** @typedef {import("./replies.js").Choice} Choice */
/** @typedef {{start: string, duration?: number}} Slot The duration is in seconds. */

/**
 * @param {string | undefined} language A page may give any text for one.
 * @returns {string[]} Nothing, which means the browser's language, if it is not a tag.
 */
function localesOf(language) {
  try {
    return Intl.getCanonicalLocales(language?.replace("_", "-"));
  } catch {
    return [];
  }
}

/**
 * @param {import("./replies.js").Reply} reply
 * @param {string} [language]
 * @returns {{choices: Choice[], zone?: string}} The choices, by day and labelled with their hours; and the time zone's name, if the visitor's clock differs.
 */
export function wordSlots({ choices = [], slots, time_zone: timeZone }, language) {
  if (!slots?.length) return { choices };
  const format = (/** @type {Intl.DateTimeFormatOptions} */ parts) => new Intl.DateTimeFormat(localesOf(language), { timeZone, ...parts });
  const starts = slots.map(({ start }) => new Date(start));
  const thisYear = starts.every((start) => start.getFullYear() === new Date().getFullYear());
  const day = format({ weekday: "long", day: "numeric", month: "long", year: thisYear ? undefined : "numeric" });
  const clock = format({ timeStyle: "short" });
  const worded = slots.map(({ duration }, i) => {
    const label = duration ? clock.formatRange(starts[i], starts[i].getTime() + duration * 1000) : clock.format(starts[i]);
    return { ...choices[i], label, section: day.format(starts[i]) };
  });
  const ownClock = format({ timeStyle: "short", timeZone: undefined });
  if (starts.every((start) => ownClock.format(start) === clock.format(start))) return { choices: worded };
  return { choices: worded, zone: format({ timeZoneName: "long" }).formatToParts(starts[0]).find(({ type }) => type === "timeZoneName")?.value };
}
