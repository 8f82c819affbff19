// Works out where an author is typing, and which variables fit what they have typed.

/** @typedef {import("../form/tree.js").Shape} Shape */
/** @typedef {{name: string, about?: string, formats?: string[]}} Variable */
/** @typedef {{syntax?: "template" | "request" | "expression", variables?: Variable[]}} Readable */
/** @typedef {Variable & {text: string}} Offer text is what taking it writes. */
/** @typedef {{offers: Offer[], typed: string, from: number, to: number}} Found An offer replaces the text between from and to. */

/** @type {Record<string, string>} */
const formats = {
  money: "as an amount", date: "as a date", time: "as a time", start: "a range's start", end: "a range's end", spoken: "as on a call", value: "as it is stored",
};

/**
 * Finds the text in which two trees differ. Unchanged parts of a tree are the same objects, so this is quick.
 * @param {Shape | undefined} shape @param {any} before @param {any} after @param {Shape[]} [outer] The structs around it.
 * @returns {string | undefined} Its path, as the gateway writes it.
 */
export function pathOfChange(shape, before, after, outer = []) {
  if (!shape || before === after || after === undefined) return undefined;
  if (typeof after !== "object") return "";
  const { fields, of } = shape.kind === "struct" && !shape.fields ? (outer.find(({ type }) => type === shape.type) ?? shape) : shape;
  /** @type {[step: string, shape: Shape | undefined, before: any, after: any][]} */
  const children = fields?.map((field) => [`.${field.key}`, field, before?.[field.key ?? ""], after?.[field.key ?? ""]])
    ?? [after ?? []].flat().map((item, i) => (shape.kind === "map" ? [`.${item[0]}`, of, before?.[i]?.[1], item[1]] : [`[${i}]`, of, before?.[i], item]));
  for (const [step, ...child] of children) {
    const rest = pathOfChange(...child, [...outer, shape]);
    if (rest !== undefined) return (step + rest).slice(outer.length ? 0 : 1);
  }
}

/** @param {Readable} readable @param {string} text @param {number} caret @returns {Found | undefined} */
export function offersFor({ syntax, variables = [] }, text, caret) {
  const [before, rest] = [text.slice(0, caret), text.slice(caret)];
  const bare = syntax === "expression";
  const quoted = bare && /["']/.test(before.replaceAll(/"[^"]*"|'[^']*'/g, ""));
  const typed = before.match(bare ? /(?<![\p{L}\p{N}_.])[\p{L}_][\p{L}\p{N}_]*$/u : /(?<=\$\{)[\p{L}\p{N}_.-]*$/u)?.[0];
  if (typed === undefined || quoted) return undefined;
  const names = variables.flatMap((variable) => [variable, ...formatsOf(variable, typed)]);
  const place = (/** @type {Variable} */ { name }) => name.toLowerCase().indexOf(typed.toLowerCase());
  // In a condition, a word may as well be "not" or "in", so only its start counts, and a finished name needs no offer.
  const fitting = names.filter((variable) => (bare ? place(variable) === 0 && variable.name !== typed : place(variable) >= 0));
  const offers = fitting.sort((a, b) => Math.sign(place(a)) - Math.sign(place(b))).map((variable) => ({ ...variable, text: variable.name + (bare ? "" : "}") }));
  const tail = rest.match(bare ? /^[\p{L}\p{N}_]*/u : /^[\p{L}\p{N}_.-]*\}/u)?.[0] ?? "";
  return offers.length ? { offers, typed, from: caret - typed.length, to: caret + tail.length } : undefined;
}

/** @param {Variable} variable @param {string} typed @returns {Variable[]} Its formats, once its name has been typed. */
const formatsOf = ({ name, formats: own = [] }, typed) => (typed.split(".")[0] === name ? own.map((format) => ({ name: `${name}.${format}`, about: formats[format] })) : []);
