// A section is one module and one line in this list. Its module's default export is a component that takes a Place:
//
//   import { html, api, useLoad, Page, Loaded, Table } from "../ui.js";
//   /** @param {import("../ui.js").Place} place #/queues/sales?tab=live gives path ["sales"] and query tab=live. */
//   export default function Queues({ path, query }) {
//     const queues = useLoad(() => api.get("/queues"), []);
//     return html`<${Page} title="Queues"><${Loaded} of=${queues}>${(/** @type {Queue[]} */ rows) => html`…`}<//><//>`;
//   }
//
// desk/routes.js is a whole example, with a table, a dialog and a form. ui.js lists all that a page may use.

/**
 * @typedef {object} Section
 * @property {string} path
 * @property {string} title
 * @property {string} icon A name in ui/icon.js.
 * @property {string} group Build, Improve, Operate or Manage; empty for a page that the navigation does not list.
 * @property {string[]} needs Permissions, all of which the user must have.
 * @property {() => Promise<{default: (place: import("./ui.js").Place) => import("./ui.js").View}>} load
 */

/** @type {Section[]} */
export const sections = [
  // Build
  { path: "agents", title: "Agents", icon: "agent", group: "Build", needs: ["view"], load: () => import("./agents/index.js") },
  { path: "knowledge", title: "Knowledge", icon: "book", group: "Build", needs: ["view"], load: () => import("./knowledge/index.js") },

  // Improve
  { path: "conversations", title: "Conversations", icon: "chat", group: "Improve", needs: ["view"], load: () => import("./insight/conversations.js") },
  { path: "curation", title: "Curation", icon: "spark", group: "Improve", needs: ["view"], load: () => import("./insight/curation.js") },
  { path: "scorecards", title: "Scorecards", icon: "scorecard", group: "Improve", needs: ["view"], load: () => import("./insight/scorecards.js") },
  { path: "analytics", title: "Analytics", icon: "chart", group: "Improve", needs: ["view"], load: () => import("./insight/analytics.js") },

  // Operate
  { path: "desk", title: "Desk", icon: "headset", group: "Operate", needs: ["operate"], load: () => import("./desk/desk.js") },
  { path: "live", title: "Live", icon: "pulse", group: "Operate", needs: ["operate"], load: () => import("./desk/live.js") },
  { path: "queues", title: "Queues", icon: "list", group: "Operate", needs: ["view"], load: () => import("./desk/queues.js") },
  { path: "routes", title: "Routes", icon: "route", group: "Operate", needs: ["view"], load: () => import("./desk/routes.js") },
  { path: "presets", title: "Replies and codes", icon: "pin", group: "Operate", needs: ["supervise"], load: () => import("./desk/presets.js") },
  { path: "leads", title: "Leads", icon: "inbox", group: "Operate", needs: ["supervise"], load: () => import("./desk/leads.js") },

  // Manage
  { path: "users", title: "People", icon: "users", group: "Manage", needs: ["supervise"], load: () => import("./access/users.js") },
  { path: "secrets", title: "Secrets", icon: "key", group: "Manage", needs: ["edit"], load: () => import("./access/secrets.js") },
  { path: "changes", title: "Change log", icon: "history", group: "Manage", needs: ["view"], load: () => import("./access/changes.js") },
  { path: "account", title: "Your account", icon: "user", group: "", needs: [], load: () => import("./access/account.js") },
];
