// What a knowledge base holds, as the API gives it.

/** @typedef {{id: string, title: string, category: string, uploaded: boolean, problem?: string, size: number, edited: string, text?: string}} Doc */
/** @typedef {{day: string, searches: number, misses: number}} Use */
/** @typedef {{name: string, title: string, description: string, language: string, indexed: boolean, used_by: string[], documents: Doc[], usage: Use[]}} KnowledgeBase */

/** @param {KnowledgeBase} base @returns {string[]} */
export const categoriesOf = (base) => [...new Set(base.documents.map(({ category }) => category))].filter(Boolean);
