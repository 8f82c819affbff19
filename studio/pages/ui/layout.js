import { html, useEffect, useRef } from "./html.js";
import { Icon } from "./icon.js";

/** @typedef {import("../ui.js").View} View */

/**
 * A page's heading and content.
 * @param {{title: string, about?: View, back?: string, actions?: View, children?: View}} props back is an href.
 * @returns {View}
 */
export function Page({ title, about, back, actions, children }) {
  useEffect(() => void (document.title = `${title} · Trunkline`), [title]);
  return html`<div class="page">
    <header class="page-head">
      ${back && html`<${Button} href=${back} icon="back" label="Back" kind="quiet" />`}
      <div class="grow"><h1>${title}</h1>${about && html`<div class="muted">${about}</div>`}</div>
      <div class="row">${actions}</div>
    </header>
    ${children}
  </div>`;
}

/** @param {{title?: View, about?: View, actions?: View, children?: View}} props @returns {View} */
export const Card = ({ title, about, actions, children }) => html`<section class="card stack">
  ${title && html`<header class="row"><div class="grow"><h2>${title}</h2>${about && html`<p class="muted">${about}</p>`}</div>${actions}</header>`}
  ${children}
</section>`;

/**
 * A button, or with href a link that looks like one. One with only an icon needs a label.
 * @param {{kind?: "primary" | "danger" | "quiet", small?: boolean, icon?: string, label?: string, href?: string, children?: View, [attribute: string]: unknown}} props
 * @returns {View}
 */
export function Button({ kind, small, icon, label, href, children, ...rest }) {
  const classes = ["button", kind, small && "small", !children && "square"].filter(Boolean).join(" ");
  return html`<${href ? "a" : "button"} class=${classes} href=${href} type=${href ? undefined : "button"} title=${label} aria-label=${label} ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`}${children}
  <//>`;
}

/** @param {{tone?: "good" | "warn" | "bad" | "info", children?: View}} props @returns {View} */
export const Badge = ({ tone, children }) => html`<span class="badge ${tone ?? ""}">${children}</span>`;

/** @param {{tone?: "good" | "warn" | "bad" | "info", children?: View}} props @returns {View} */
export const Notice = ({ tone = "info", children }) =>
  html`<div class="notice ${tone}" role=${tone === "bad" ? "alert" : "status"}>${children}</div>`;

/**
 * @param {{tabs: {id: string, title: View, href?: string}[], current: string, onChange?: (id: string) => void}} props
 * @returns {View}
 */
export function Tabs({ tabs, current, onChange }) {
  const strip = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const tab = /** @type {HTMLElement | null | undefined} */ (strip.current?.querySelector("[aria-current=true]"));
    if (tab && strip.current) strip.current.scrollLeft = tab.offsetLeft - strip.current.offsetLeft - strip.current.clientWidth / 3;
  }, [current]);
  return html`<nav class="tabs" ref=${strip}>
    ${tabs.map(({ id, title, href }) => html`<${href ? "a" : "button"} key=${id} href=${href} type=${href ? undefined : "button"}
      aria-current=${id === current} onClick=${() => onChange?.(id)}>${title}<//>`)}
  </nav>`;
}

/** @param {{value: string, onChange: (text: string) => void, label?: string}} props @returns {View} */
export const Search = ({ value, onChange, label = "Search" }) => html`<label class="search">
  <${Icon} name="search" />
  <input type="search" placeholder=${label} aria-label=${label} value=${value} onInput=${(/** @type {any} */ event) => onChange(event.target.value)} />
</label>`;

/**
 * @template T
 * @typedef {{title: View, cell: (row: T) => View, class?: string}} Column The class may be number, actions, nowrap, or wide to hide it on a phone.
 */

/**
 * @template T
 * @param {{columns: Column<T>[], rows: T[], onOpen?: (row: T) => void, empty?: View}} props
 * @returns {View}
 */
export function Table({ columns, rows, onOpen, empty }) {
  if (rows.length === 0) return empty ?? html`<${Empty} title="Nothing here" />`;
  /** @param {T} row @returns {(event: any) => void} */
  const opener = (row) => (event) => {
    if ((event.type === "click" || event.key === "Enter") && !event.target.closest("a, button, input, select, label")) onOpen?.(row);
  };
  return html`<div class="table"><table>
    <thead><tr>${columns.map((column) => html`<th class=${column.class}>${column.title}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr tabindex=${onOpen && 0} onClick=${opener(row)} onKeyDown=${opener(row)}>
      ${columns.map((column) => html`<td class=${column.class}>${column.cell(row)}</td>`)}
    </tr>`)}</tbody>
  </table></div>`;
}

/** @param {{title: string, icon?: string, action?: View, children?: View}} props @returns {View} */
export const Empty = ({ title, icon = "inbox", action, children }) => html`<div class="empty">
  <span class="emblem"><${Icon} name=${icon} /></span><h2>${title}</h2>${children && html`<p class="muted">${children}</p>`}${action}
</div>`;

/** @param {{error: Error, retry?: () => void}} props @returns {View} */
export const Failure = ({ error, retry }) => html`<div class="failure" role="alert">
  <${Empty} icon="alert" title="This could not be shown" action=${retry && html`<${Button} onClick=${retry}>Try again<//>`}>${error.message}<//>
</div>`;

/**
 * Shows a spinner, a failure, or what its child function makes of the data.
 * @template T
 * @param {{of: import("./api.js").Load<T>, children: (data: T) => View}} props
 * @returns {View}
 */
export function Loaded({ of, children }) {
  if (of.error) return html`<${Failure} error=${of.error} retry=${of.reload} />`;
  return of.data === undefined ? html`<div class="spinner" role="progressbar" aria-label="Loading" />` : children(of.data);
}
