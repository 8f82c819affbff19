/** @param {string | number | Date} time @returns {string} A date and a time in the reader's zone. */
export const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string | number | Date} time @returns {string} Such as "5 minutes ago". */
export function ago(time) {
  const minutes = (Date.now() - new Date(time).getTime()) / 60000;
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-Math.floor(minutes), "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / 24 / 60), "day");
}

/** @param {number} n @param {string} one @returns {string} Such as "1 intent" or "1,200 intents". */
export const count = (n, one, many = one + "s") => `${n.toLocaleString()} ${n === 1 ? one : many}`;

/** @param {number} share From 0 to 1. @returns {string} */
export const percent = (share) => share.toLocaleString(undefined, { style: "percent", maximumFractionDigits: 0 });

/** Saves text as a file. @param {string} name @param {string} text @returns {void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
