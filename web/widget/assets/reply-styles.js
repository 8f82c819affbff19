import { css } from "./dom.js";

/** The look of replies. --trunkline-accent, set on any ancestor, changes their colour. */
export const replyStyles = css`
  .tl-reply {
    --tl-accent: var(--trunkline-accent, #0b6b63);
    --tl-tint: color-mix(in srgb, var(--tl-accent) 8%, #fff);
    display: flex; flex-direction: column; align-items: flex-start; gap: 8px; min-width: 0;
    color: #17212b; color-scheme: light; line-height: 1.45; overflow-wrap: anywhere;
  }
  .tl-reply * { box-sizing: border-box; }
  .tl-reply :is(p, ul, figure) { margin: 0; }
  .tl-reply :is(button, input, select, textarea) { font: inherit; }
  .tl-reply :is(strong, small) { display: block; }
  .tl-reply strong { font-weight: 600; }
  .tl-reply small { color: #566370; font-size: 0.85em; font-weight: 400; }
  .tl-reply a { color: var(--tl-accent); }
  .tl-reply :focus-visible { outline: 2px solid var(--tl-accent); outline-offset: 1px; }
  .tl-icon { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }

  .tl-bubble { max-width: 88%; padding: 9px 13px; border: 1px solid transparent; border-radius: 4px 16px 16px; background: #eff2f4; white-space: pre-wrap; }
  .tl-bubble small { margin-top: 4px; }

  .tl-reply .tl-choice {
    display: block; height: auto; min-height: 38px; padding: 7px 14px; border: 1px solid #c9d2d8; border-radius: 10px; background: #fff;
    color: var(--tl-accent); font-weight: 500; text-align: center; text-decoration: none; white-space: normal; cursor: pointer;
  }
  .tl-reply .tl-choice:hover { border-color: var(--tl-accent); background: var(--tl-tint); }
  .tl-reply :is(span.tl-choice, .tl-choice:disabled) { border-color: #dfe4e8; background: #fff; color: #6b7783; cursor: default; }
  .tl-reply a.tl-choice:not(:has(small))::after { content: " ↗" / ""; }
  .tl-chips { display: flex; flex-wrap: wrap; gap: 6px; }
  .tl-reply .tl-chips .tl-choice { border-radius: 19px; }
  .tl-buttons, .tl-rows, .tl-list, .tl-form, .tl-card, .tl-media { width: min(88%, 320px); }
  .tl-buttons { display: grid; gap: 6px; }
  .tl-rows { display: grid; border: 1px solid #c9d2d8; border-radius: 12px; overflow: hidden; }
  .tl-reply .tl-rows .tl-choice { padding: 9px 13px; border: 0; border-radius: 0; outline-offset: -3px; text-align: start; }
  .tl-reply .tl-rows .tl-choice + .tl-choice { border-top: 1px solid #dfe4e8; }
  .tl-reply .tl-rows .tl-choice:has(img) { display: flex; align-items: center; gap: 10px; }
  .tl-choice img { flex: none; width: 44px; height: 44px; border-radius: 8px; object-fit: cover; }
  :is(.tl-chips, .tl-buttons) .tl-choice img { width: 22px; height: 22px; margin-inline-end: 6px; vertical-align: middle; }
  .tl-list .tl-rows { width: auto; }
  .tl-reply .tl-list > * + * { margin-top: 8px; }
  .tl-reply summary.tl-choice { display: flex; align-items: center; justify-content: space-between; list-style: none; }
  .tl-list[open] summary .tl-icon { rotate: 180deg; }
  .tl-section { color: #566370; font-size: 0.85em; font-weight: 600; }

  .tl-cards { display: flex; gap: 8px; width: 100%; padding: 0 0 6px; list-style: none; overflow-x: auto; scroll-snap-type: x proximity; scrollbar-width: thin; }
  .tl-cards > li { display: flex; flex: 0 0 min(220px, 75%); scroll-snap-align: start; }
  .tl-cards .tl-card { width: 100%; }
  .tl-card { display: flex; flex-direction: column; border: 1px solid #dfe4e8; border-radius: 12px; background: #fff; overflow: hidden; }
  .tl-card img { width: 100%; aspect-ratio: 16 / 9; object-fit: cover; }
  .tl-card > p { flex: 1; padding: 10px 12px; white-space: pre-wrap; }
  .tl-card .tl-buttons { width: auto; padding: 0 10px 10px; }

  .tl-media > :is(img, video, audio) { display: block; max-width: 100%; max-height: 320px; border-radius: 12px; }
  .tl-media figcaption { margin-top: 4px; color: #566370; font-size: 0.85em; }
  .tl-file { display: flex; align-items: center; gap: 10px; max-width: 88%; padding: 9px 13px; border: 1px solid #c9d2d8; border-radius: 12px; background: #fff; font-weight: 500; text-decoration: none; }

  .tl-form { display: grid; gap: 10px; padding: 12px; border: 1px solid #dfe4e8; border-radius: 12px; background: #fff; }
  .tl-form fieldset { display: grid; gap: 10px; min-width: 0; margin: 0; padding: 0; border: 0; }
  .tl-form legend { display: flex; align-items: baseline; justify-content: space-between; gap: 10px; width: 100%; margin-bottom: 8px; padding: 0; }
  .tl-form legend small { flex: none; }
  .tl-steps { display: flex; gap: 8px; }
  .tl-steps > * { flex: 1; }
  .tl-reply .tl-form [hidden] { display: none; }
  .tl-form label { display: grid; gap: 3px; }
  .tl-form label > span { font-size: 0.9em; font-weight: 500; }
  .tl-form label:has(:required) > span::after { content: " *" / ""; color: #b42318; }
  .tl-form label:has([type="checkbox"]) { display: flex; flex-direction: row-reverse; align-items: center; justify-content: start; gap: 8px; }
  .tl-form :is(input:not([type="checkbox"]), select, textarea) { width: 100%; min-height: 38px; padding: 6px 10px; border: 1px solid #8794a0; border-radius: 8px; background: #fff; color: inherit; }
  .tl-form [type="checkbox"] { width: 18px; height: 18px; margin: 0; accent-color: var(--tl-accent); }
  .tl-reply .tl-submit { min-height: 38px; border: 0; border-radius: 10px; background: var(--tl-accent); color: #fff; font-weight: 600; cursor: pointer; }
  .tl-form :disabled { opacity: 0.55; cursor: default; }
`;
