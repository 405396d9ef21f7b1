// A phone's way to send something to another app or person. A desktop's sheet may have no way to copy.

export const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** Whether the share sheet has dealt with it, if only by being closed, or by being open already. @param {string} text */
export const shared = (text) =>
  navigator.share({ text }).then(
    () => true,
    (error) => ["AbortError", "InvalidStateError"].includes(error.name),
  );
