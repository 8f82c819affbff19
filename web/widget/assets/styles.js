import { css } from "./dom.js";

/** The look of the widget. Sizes are in pixels, because a host chooses what a rem is. */
export const widgetStyles = css`
  /* Inside a shadow root, only an important rule outranks the host page's. */
  :host { all: initial !important; display: contents !important; }
  * { box-sizing: border-box; }
  [hidden] { display: none !important; }
  .widget {
    --accent: var(--trunkline-accent, #0b6b63); --muted: #566370; --line: #dfe4e8;
    color: #17212b; color-scheme: light; font: 15px/1.45 system-ui, sans-serif;
  }
  p, h2 { margin: 0; }
  button, textarea { font: inherit; }
  button { cursor: pointer; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  .icon-button { display: grid; flex: none; place-items: center; width: 40px; height: 40px; padding: 0; border: 0; border-radius: 50%; background: none; color: inherit; }
  .icon-button:hover { background: #8883; }
  .icon-button:disabled { opacity: 0.4; cursor: default; }
  .wide { flex: 1; min-height: 42px; padding: 0 16px; border: 0; border-radius: 10px; background: var(--accent); color: #fff; font-weight: 600; }

  .launcher, .launcher:hover { position: fixed; inset-inline-end: 20px; bottom: 20px; z-index: 2147483000; width: 58px; height: 58px; background: var(--accent); color: #fff; box-shadow: 0 6px 20px #0004; transition: scale 0.15s; }
  .launcher:hover { scale: 1.06; }
  .launcher .tl-icon { width: 27px; height: 27px; }
  .launcher:has(.live:not([hidden])) { width: auto; max-width: calc(100vw - 40px); border-radius: 29px; > .tl-icon { display: none; } }
  .live { display: flex; align-items: center; gap: 10px; padding-inline: 18px 22px; font-weight: 600; font-variant-numeric: tabular-nums; }
  .live .tl-icon { animation: pulse 1.6s infinite; }
  .badge { position: absolute; top: -3px; inset-inline-end: -3px; min-width: 22px; padding: 0 5px; border: 2px solid #fff; border-radius: 11px; background: #c4320a; font-size: 12px; font-weight: 700; line-height: 18px; }

  .panel {
    position: fixed; inset-inline-end: 20px; bottom: 20px; z-index: 2147483000; display: flex; flex-direction: column; overflow: hidden;
    width: 384px; height: min(640px, 100dvh - 40px); border-radius: 16px; background: #fff; box-shadow: 0 0 0 1px #0001, 0 16px 48px #0003;
  }
  .header { display: flex; align-items: center; padding-block: 10px; padding-inline: 18px 8px; background: var(--accent); color: #fff; }
  .avatar { flex: none; width: 38px; height: 38px; margin-inline-end: 10px; border-radius: 50%; background: #fff; object-fit: cover; }
  .header > div { flex: 1; min-width: 0; }
  .header :is(h2, p) { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .header h2 { font-size: 16px; font-weight: 600; }
  .header p { font-size: 13px; opacity: 0.9; }
  .header :focus-visible { outline-color: #fff; outline-offset: -2px; }
  .chat, .call { display: flex; flex: 1; flex-direction: column; min-height: 0; outline: 0; }

  .log { position: relative; display: flex; flex: 1; flex-direction: column; gap: 8px; padding: 16px; overflow: hidden auto; overscroll-behavior: contain; outline-offset: -2px; scrollbar-width: thin; }
  .log > * { flex: none; }
  .author { margin: 4px 0 3px; color: var(--muted); font-size: 12px; font-weight: 600; }
  .message.mine { display: flex; flex-direction: column; align-items: flex-end; margin: 4px 0; }
  .mine .tl-bubble { border-radius: 16px 16px 4px; background: var(--accent); color: #fff; overflow-wrap: anywhere; }
  [dir="rtl"].widget .tl-bubble { border-radius: 16px 4px 16px 16px; }
  [dir="rtl"].widget .mine .tl-bubble { border-radius: 16px 16px 16px 4px; }
  .composer textarea:placeholder-shown { direction: inherit; }
  .preview .tl-reply + .tl-reply { margin-top: 8px; }
  .file { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 10px; max-width: min(88%, 280px); padding: 9px 12px; border: 1px solid #c9d2d8; border-radius: 12px; background: #fff; color: var(--accent); text-align: start; }
  .file:hover { border-color: var(--accent); }
  .file canvas { width: 100%; max-height: 220px; border-radius: 6px; object-fit: contain; }
  .file > span { flex: 1; min-width: 0; font-weight: 500; overflow-wrap: anywhere; }
  .file small { display: block; color: var(--muted); font-weight: 400; }
  .delivery { margin-top: 2px; color: var(--muted); font-size: 12px; }
  .failed .delivery { color: #b42318; text-align: end; }
  .pending .delivery { animation: late 0s 1s both; }
  @keyframes late { from { position: absolute; visibility: hidden; } }
  .note { margin: 6px 0; color: var(--muted); font-size: 13px; text-align: center; }
  .votes { display: flex; margin: 2px 0 -6px; color: #6b7783; }
  .votes .icon-button { width: 28px; height: 28px; }
  .votes .tl-icon { width: 15px; height: 15px; }
  .votes > :last-child .tl-icon { rotate: 180deg; }
  .votes [aria-pressed="true"] { color: var(--accent); }
  .votes [aria-pressed="true"] .tl-icon { fill: color-mix(in srgb, var(--accent) 30%, #fff); }
  .typing { display: flex; gap: 4px; align-self: flex-start; padding: 16px 14px; }
  .typing i { width: 7px; height: 7px; border-radius: 50%; background: #8794a0; animation: pulse 1.2s infinite; }
  .typing i:nth-child(2) { animation-delay: 0.2s; }
  .typing i:nth-child(3) { animation-delay: 0.4s; }
  @keyframes pulse { 50% { opacity: 0.3; } }

  .notice:not(:empty) { display: flex; align-items: center; justify-content: center; gap: 10px; padding: 8px 16px; background: #fdf5e0; color: #6b4700; font-size: 13.5px; }
  .notice button { padding: 2px 4px; border: 0; background: none; color: inherit; font-weight: 600; text-decoration: underline; white-space: nowrap; }
  .composer, .after, .call-controls { display: flex; gap: 8px; padding: 12px; border-top: 1px solid var(--line); }
  [data-state="unavailable"] .composer { display: none; }
  .composer { align-items: flex-end; }
  .composer textarea { flex: 1; min-width: 0; min-height: 40px; max-height: 130px; padding: 8px 14px; border: 1px solid #aab4bd; border-radius: 20px; outline-offset: -1px; background: #fff; color: inherit; resize: none; field-sizing: content; }
  .attach { color: var(--muted); }
  .composer > .icon-button { background: var(--accent); color: #fff; }

  .call-head { display: flex; align-items: center; gap: 10px; padding: 12px 18px; border-bottom: 1px solid var(--line); color: var(--muted); }
  [data-state="connected"] .call-head .tl-icon { color: #12805c; }
  [data-state$="connecting"] .call-head .tl-icon { animation: pulse 1.2s infinite; }
  .call-status { flex: 1; color: #17212b; font-weight: 600; }
  .call-clock, .pressed { font-variant-numeric: tabular-nums; }
  .caption { max-width: 88%; overflow-wrap: anywhere; }
  .caption small { display: block; color: var(--muted); font-size: 12px; font-weight: 600; }
  .caption.mine { align-self: flex-end; color: var(--accent); text-align: end; }
  .problem { margin: auto 16px; color: #b42318; text-align: center; }
  .keypad { display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px; padding: 6px 48px 12px; border-top: 1px solid var(--line); }
  .keypad button { height: 44px; border: 0; border-radius: 10px; background: #eff2f4; color: inherit; font-size: 19px; touch-action: manipulation; }
  .keypad button:hover { background: var(--line); }
  .pressed { grid-column: 1 / -1; height: 26px; font-size: 17px; letter-spacing: 2px; text-align: center; }
  .call-controls { justify-content: center; gap: 20px; }
  .call-controls .icon-button { width: 52px; height: 52px; background: #eff2f4; }
  .call-controls .tl-icon { width: 23px; height: 23px; }
  .call-controls [aria-pressed="true"] { background: #17212b; color: #fff; }
  .call-controls .hang-up { background: #c8281c; color: #fff; }
  .hang-up .tl-icon { rotate: 135deg; }

  .inline { height: 100%; }
  .inline .panel { position: relative; inset: auto; z-index: auto; width: 100%; height: 100%; }
  @media (max-width: 480px), (max-height: 480px) {
    .widget { font-size: 16px; } /* below this, iOS zooms in on a field */
    .widget:not(.inline) .panel { inset: 0; width: auto; height: 100dvh; padding-bottom: env(safe-area-inset-bottom); border-radius: 0; }
  }
  @media (prefers-reduced-motion: reduce) { .typing i, .tl-icon, .launcher { animation: none !important; transition: none; } }
  @media (forced-colors: active) { .panel, .launcher, .wide, .keypad button { border: 1px solid; } }
  @media print { .widget:not(.inline) { display: none; } }
`;
