// Everything that a page builds on. Whatever goes into html`…` is shown as text; the content policy forbids innerHTML.

/** @typedef {import("./vendor/preact.js").Children} View */
/** @typedef {{path: string[], query: URLSearchParams}} Place The parts of the address after the section's own. */

export * from "./ui/html.js"; // html, createContext and Preact's hooks
export * from "./ui/api.js"; // api.get, post, put, delete; openSocket; ApiError; useLoad; useDebounced
export * from "./ui/router.js"; // link, go, usePlace
export * from "./ui/session.js"; // useUser, useCan
export * from "./ui/icon.js"; // Icon
export * from "./ui/layout.js"; // Page, Card, Tabs, Table, Badge, Button, Search, Notice, Empty, Failure, Loaded
export * from "./ui/context.js"; // contextLines, parseContext
export * from "./ui/form.js"; // useForm, Form, Field, Input, Select, Check, FileButton
export * from "./ui/overlay.js"; // Dialog, FormDialog, confirm, toast, attempt, Copyable, useUnsaved
export * from "./ui/together.js"; // useTogether
export * from "./ui/format.js"; // when, ago, count, percent, download
