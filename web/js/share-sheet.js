// The system's way to send something to another app or person, where the browser has one.

/** Whether the share sheet has dealt with it, if only by being closed. @param {ShareData} data */
export async function shared(data) {
  if (!navigator.share || navigator.canShare?.(data) === false) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}
