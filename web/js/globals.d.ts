// What the build defines, and what the separately loaded scripts hand to each other.
declare var liarsAssets: Record<string, { path: string; size: number }>;
declare var liarsRelease: { name: string; files: Record<string, string> };
declare var liarsInterpreter: { version: string; restored: boolean; loadPyodide(): any };
declare var liarsWhenReady: Promise<typeof liarsInterpreter>;
declare var liarsWords: Record<string, string> | undefined;
declare var liarsFirstWords: Record<string, string[]>;
declare var liarsCodeOfTag: Record<string, string>;
declare var liarsBridge: object;
declare var liarsFiles: {
  avoidGc: boolean;
  links?: boolean;
  fetch(): Promise<object>;
  instantiate(response: unknown, imports: WebAssembly.Imports): Promise<unknown>;
};
declare var liarsPython: (files: {
  wasm: Promise<WebAssembly.Module>;
  avoidGc: boolean;
  /** Whether it will load extension modules. */
  links?: boolean;
  stdlib: Archive;
  onPath: Record<string, Archive>;
  /** A snapshot to start from. */
  memory?: ArrayBuffer;
  forSnapshot?: boolean;
}) => Promise<any>;

/** Only WebKit has it. */
interface Navigator {
  audioSession?: { type: string };
}

/** Sends an event to Python. */
type Send = (name: string, fields?: object) => void;
/** An event or a job as Python wrote it: its name and its fields. */
type Message = [string, object];
/** A language as site/translations.py packs it. */
type Words = { tag: string; words: Record<string, string> };
type Speak = (code: string, arrived?: (bytes: number) => void) => Promise<Words | null>;
/** A zip file, in the parts that it is joined from. */
type Archive = (ArrayBuffer | Promise<ArrayBuffer>)[];
/** Python's memory, and the later parts of the two archives that it imported from. */
type Snapshot = { memory: ArrayBuffer; laterStdlib: ArrayBuffer; laterGame: ArrayBuffer };
type Load = (role: string) => Promise<ArrayBuffer>;

declare module "@pyscript/core";
declare module "lean-qr/nano";
declare module "morphdom";
declare module "pyodide/*";
declare module "*.svg" {
  const text: string;
  export default text;
}
