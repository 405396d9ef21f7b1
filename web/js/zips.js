// Joins two of the build's zip files, which have no comments, extra fields or names in common.

const END_SIZE = 22;
const ENTRY_SIZE = 46;

/** @param {Uint8Array} bytes */
const numbers = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {Uint8Array} zip */
function sections(zip) {
  const end = zip.slice(-END_SIZE);
  const directoryAt = numbers(end).getUint32(16, true);
  const count = numbers(end).getUint16(10, true);
  return { files: zip.subarray(0, directoryAt), directory: zip.slice(directoryAt, -END_SIZE), end, count };
}

/** @param {Uint8Array} first @param {Uint8Array} second */
export function joinZips(first, second) {
  const [a, b] = [sections(first), sections(second)];
  const entries = numbers(b.directory);
  for (let at = 0; at < b.directory.length; at += ENTRY_SIZE + entries.getUint16(at + 28, true)) {
    entries.setUint32(at + 42, a.files.length + entries.getUint32(at + 42, true), true);
  }
  const end = numbers(a.end);
  for (const at of [8, 10]) end.setUint16(at, a.count + b.count, true);
  end.setUint32(12, a.directory.length + b.directory.length, true);
  end.setUint32(16, a.files.length + b.files.length, true);

  const joined = new Uint8Array(first.length + second.length - END_SIZE);
  let at = 0;
  for (const part of [a.files, b.files, a.directory, b.directory, a.end]) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
