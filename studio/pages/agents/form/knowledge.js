import { api, Button, Card, Check, Empty, html, link, useLoad } from "../../ui.js";
import { keysOf, useWhole } from "./tree.js";

/** Gives an agent a search tool for each base that is switched on. @param {{onChange: (tools: [string, any][]) => void}} props @returns {import("../../ui.js").View} */
export function Knowledge({ onChange }) {
  const { tree, aids } = useWhole();
  const tools = /** @type {[string, any][]} */ (tree.tools ?? []);
  const bases = aids.names.bases ?? [];
  const details = useLoad(() => api.get("/knowledge"), []).data;
  const titleOf = (/** @type {string} */ base) => details?.find((/** @type {{name: string}} */ { name }) => name === base)?.title ?? base;
  const searches = (/** @type {string} */ base) => (/** @type {[string, any]} */ [, tool]) => tool?.knowledge?.base === base;
  const set = (/** @type {string} */ base, /** @type {boolean} */ on) => {
    let name = `search_${base.replaceAll("-", "_")}`.slice(0, 60);
    while (keysOf(tools).includes(name)) name += "_";
    onChange(on ? [...tools, [name, { knowledge: { base } }]] : tools.filter((tool) => !searches(base)(tool)));
  };
  if (bases.length === 0) {
    return html`<${Empty} icon="book" title="No knowledge bases yet" action=${html`<${Button} href=${link(["knowledge"])}>Go to Knowledge<//>`}>
      Upload your documents to one, and the agent answers from them.<//>`;
  }
  return html`<${Card} title="Knowledge bases" about="The agent searches those that are on. Each becomes a tool, where you can limit it to categories.">
    ${bases.map((base) => html`<${Check} label=${titleOf(base)} value=${tools.some(searches(base))} onChange=${(/** @type {boolean} */ on) => set(base, on)} />`)}
  <//>`;
}
