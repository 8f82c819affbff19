// The script that a site embeds. It is a classic script, because only those can read their own tag; the widget itself is modules.
(async () => {
  const { src, dataset } = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @type {typeof import("./panel.js")} */
  const { mount } = await import(new URL("widget/{{version}}/panel.js", src).href);
  if (document.readyState === "loading") await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  await mount(dataset);
})();
