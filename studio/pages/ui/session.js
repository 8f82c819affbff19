import { createContext, useContext } from "./html.js";

/** @typedef {{id: string, email: string, name: string, role: string, transcripts: boolean, calls: boolean, disabled: boolean, permissions: string[]}} User */

export const Session = createContext(/** @type {User | undefined} */ (undefined));

/** @returns {User} Who is signed in. */
export const useUser = () => /** @type {User} */ (useContext(Session));

/** @param {"view" | "edit" | "operate" | "supervise" | "administer" | "transcripts"} permission @returns {boolean} */
export const useCan = (permission) => useContext(Session)?.permissions.includes(permission) ?? false;
