import { useEffect, useState } from "./html.js";

/** A refusal by the API. */
export class ApiError extends Error {
  /** @type {Record<string, string>} Problems by the name of the body's field. */
  fields = {};

  /**
   * @param {number} status 0 if the gateway was not reached.
   * @param {{detail?: string, errors?: {location?: string, message: string}[]}} problem
   */
  constructor(status, { detail, errors }) {
    super(detail ?? `The gateway answered with status ${status}.`);
    this.status = status;
    for (const { location, message } of errors ?? []) this.fields[location?.replace(/^body\.?/, "") ?? ""] = message;
    if (detail !== "validation failed") return;
    for (const [name, message] of Object.entries(this.fields)) this.fields[name] = sentenceOf(name, message);
    this.message = Object.values(this.fields).join(" ");
  }
}

/** @param {string} field Such as hours.time_zone or skills[2]. @param {string} message From the API's schema, such as "must be at least 1". @returns {string} */
function sentenceOf(field, message) {
  const name = /^(is|has|must) /.test(message) ? field.replaceAll(/\[\d+\]/g, "").split(".").at(-1) : field && `${field}:`;
  const text = `${name} ${message}.`.trim().replaceAll("_", " ");
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * @param {string} method
 * @param {string} path After /v1.
 * @param {unknown} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>}
 */
async function request(method, path, body) {
  if (body instanceof Blob && body.size === 0) throw new Error("The file is empty.");
  const raw = body === undefined || body instanceof Blob;
  const response = await fetch("/v1" + path, {
    method,
    headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
    body: raw ? body : JSON.stringify(body),
  }).catch(() => Promise.reject(new ApiError(0, { detail: "The gateway cannot be reached." })));
  if (response.ok) return response.status === 204 ? undefined : response.json();
  if (response.status === 401 && path !== "/session") dispatchEvent(new Event("signedout"));
  throw new ApiError(response.status, await response.json().catch(() => ({})));
}

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query Empty values are left out. */

/** @param {Query} [query] @returns {string} Empty, or starting with "?". */
export function queryString(query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== "" && value != null);
  return given.length ? "?" + new URLSearchParams(given.map(([name, value]) => [name, String(value)])) : "";
}

/** Paths start after /v1. Each call resolves to the JSON answer, or rejects with an ApiError. */
export const api = {
  get: (/** @type {string} */ path, /** @type {Query} */ query = {}) => request("GET", path + queryString(query)),
  post: (/** @type {string} */ path, /** @type {unknown} */ body = undefined) => request("POST", path, body),
  put: (/** @type {string} */ path, /** @type {unknown} */ body = undefined) => request("PUT", path, body),
  delete: (/** @type {string} */ path) => request("DELETE", path),
};

/** @param {string} path After /v1. @returns {WebSocket} */
export const openSocket = (path) => new WebSocket(`${location.origin.replace("http", "ws")}/v1${path}`);

/**
 * @template T
 * @typedef {{data?: T, error?: Error, loading: boolean, reload: () => void}} Load
 */

/**
 * Loads data, and again when inputs change. The old data stays until the new has come.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {Load<T>}
 */
export function useLoad(load, inputs) {
  const [state, setState] = useState(/** @type {Omit<Load<T>, "reload">} */ ({ loading: true }));
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    setState(({ data }) => ({ data, loading: true }));
    load().then(
      (data) => wanted && setState({ data, loading: false }),
      (error) => wanted && setState({ error, loading: false }),
    );
    return () => void (wanted = false);
  }, [...inputs, round]);
  return { ...state, reload: () => setRound((n) => n + 1) };
}

/**
 * @template T
 * @param {T} value
 * @returns {T} The value, once it has stopped changing.
 */
export function useDebounced(value, ms = 250) {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
