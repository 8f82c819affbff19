import { ApiError } from "./api.js";

/** @param {Record<string, string>} [context] @returns {string[]} Each value of a start context, as name = value. */
export const contextLines = (context = {}) => Object.entries(context).map(([name, value]) => `${name} = ${value}`);

/** Reads such lines from a form's field called context, and throws that field's refusal of any other line. @param {string} text @returns {Record<string, string>} */
export function parseContext(text) {
  return Object.fromEntries(text.split("\n").filter((line) => line.trim()).map((line) => {
    const pair = line.match(/^\s*([^=\s]+)\s*=(.*)$/);
    if (!pair) throw new ApiError(422, { errors: [{ location: "context", message: `Write “${line.trim()}” as name = value.` }] });
    return [pair[1], pair[2].trim()];
  }));
}
