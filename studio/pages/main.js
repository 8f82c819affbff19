import { Reset, SetUp, SignIn } from "./access/signin.js";
import { sections } from "./sections.js";
import { api, attempt, Button, confirm, Empty, Failure, html, Icon, link, Loaded, Session, useEffect, useLoad, usePlace, useState } from "./ui.js";
import { claimUnsaved, hasUnsaved } from "./ui/unsaved.js";
import { useErrorBoundary } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";

/** @typedef {import("./ui.js").View} View */
/** @typedef {import("./ui.js").Place} Place */
/** @typedef {import("./sections.js").Section} Section */
/** @typedef {import("./ui/session.js").User} User */

/** @returns {Promise<User | null>} Who is signed in. */
async function loadUser() {
  const user = await api.get("/session").catch((error) => (error.status === 401 ? null : Promise.reject(error)));
  if (user) claimUnsaved(user.id);
  return user;
}

/** @returns {View} */
function Studio() {
  const place = usePlace();
  const session = useLoad(loadUser, []);
  // When a session ends, the page stays beneath the form, so that no unsaved work is lost.
  const [expired, setExpired] = useState(false);
  useEffect(() => addEventListener("signedout", () => setExpired(true)), []);
  // That page is shown again only once it is known who has signed in, since it may be someone else's.
  useEffect(() => setExpired(false), [session.data]);
  useEffect(() => void (session.data && dispatchEvent(new Event("signedin"))), [session.data]);
  const signedIn = session.reload;
  const linkUsed = () => {
    signedIn();
    location.replace("#/");
  };
  if (place.path[0] === "try") return html`<${Content} load=${() => import("./agents/preview.js")} place=${place} />`;
  if (place.path[0] === "setup") return html`<${SetUp} token=${place.path[1]} onDone=${linkUsed} />`;
  if (place.path[0] === "reset") return html`<${Reset} token=${place.path[1]} onDone=${linkUsed} />`;
  return html`<${Loaded} of=${session}>${(/** @type {User | null} */ user) => html`
    ${(!user || expired) && html`<${SignIn} refusal=${place.query.get("refusal")} onDone=${signedIn} />`}
    ${user && html`<${Session.Provider} key=${user.id} value=${user}><${Shell} user=${user} place=${place} hidden=${expired} /><//>`}
  `}<//>`;
}

/** @returns {Promise<void>} */
async function signOut() {
  if (hasUnsaved() && !(await confirm("Sign out with unsaved work?", "A draft in this browser is not saved or sent yet. Signing out discards it.", "Sign out"))) return;
  await api.delete("/session");
  claimUnsaved("");
  location.assign("./");
}

/** @param {{user: User, place: Place, hidden: boolean}} props @returns {View} */
function Shell({ user, place, hidden }) {
  const [unfolded, setUnfolded] = useState(false);
  const allowed = sections.filter(({ needs }) => needs.every((need) => user.permissions.includes(need)));
  const [first = allowed[0].path, ...path] = place.path;
  const section = allowed.find((candidate) => candidate.path === first);
  useEffect(() => setUnfolded(false), [place]);
  return html`<div class="shell" hidden=${hidden}>
    <aside class="side ${unfolded ? "unfolded" : ""}">
      <header>
        <a class="brand" href="#/"><img src="logo.svg" alt="" />Trunkline</a>
        <${Button} kind="quiet" icon=${unfolded ? "close" : "menu"} label="Menu" aria-expanded=${unfolded} onClick=${() => setUnfolded(!unfolded)} />
      </header>
      <${Navigation} allowed=${allowed} current=${section} />
      <footer>
        <a href=${link(["account"])} title="Your account"><strong>${user.name}</strong><span class="muted">${user.role}</span></a>
        <${Button} kind="quiet" icon="out" label="Sign out" onClick=${() => attempt(signOut())} />
      </footer>
    </aside>
    <main>
      ${section
        ? html`<${Content} key=${first} load=${section.load} place=${{ path, query: place.query }} />`
        : html`<div class="page"><${Empty} icon="lock" title="No such page">It does not exist, or your role does not include it.<//></div>`}
    </main>
  </div>`;
}

/** @param {{allowed: Section[], current?: Section}} props @returns {View} */
function Navigation({ allowed, current }) {
  const groups = [...new Set(allowed.map(({ group }) => group))].filter(Boolean);
  return html`<nav aria-label="Sections">${groups.map((group) => html`
    <h3>${group}</h3>
    ${allowed.filter((section) => section.group === group).map((section) => html`
      <a href=${link([section.path])} aria-current=${section === current}><${Icon} name=${section.icon} />${section.title}</a>`)}`)}
  </nav>`;
}

/** @param {{load: Section["load"], place: Place}} props @returns {View} */
function Content({ load, place }) {
  const module = useLoad(load, []);
  const [fault, retry] = useErrorBoundary();
  if (fault) return html`<div class="page"><${Failure} error=${fault} retry=${retry} /></div>`;
  return html`<${Loaded} of=${module}>${(/** @type {any} */ loaded) => html`<${loaded.default} ...${place} />`}<//>`;
}

render(html`<${Studio} />`, document.body);
