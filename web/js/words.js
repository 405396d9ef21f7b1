// Every sentence that a script shows a player goes through `_`, which is how the catalogue finds it.

/**
 * @param {string} message a literal, with {named} placeholders
 * @param {Record<string, unknown>} [values]
 */
export function _(message, values = {}) {
  const form = globalThis.liarsWords?.[message] || message;
  return form.replace(/\{(\w+)\}/g, (whole, name) => (name in values ? String(values[name]) : whole));
}
