/** The header in which a stored snapshot carries its checksum. */
export const CHECKSUM = "X-Checksum";

/** @param {BufferSource} bytes */
export const checksum = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
