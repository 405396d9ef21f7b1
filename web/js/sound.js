// Every sound is synthesised: a die's from the real contacts of its throw.
import { atEachPress } from "./presses.js";

/** @type {AudioContext | null} */
let context = null;
/** What is playing now, so that a skip can cut it short. @type {GainNode | null} */
let output = null;
let voices = 0;
let started = false;

const SAMPLE_RATE = 22_050;
const KNOCK_SECONDS = 0.03;
/** Pitches in hertz, a beat apart. */
const TUNES = { bid: [392], call: [311, 233], count: [660], right: [494, 659], lose: [262, 196], win: [392, 494, 587, 784] };

function speakers() {
  // A browser refuses sound, with a warning, until the player has pressed something.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return null;
  // The others listen for a cup's throw, so it alone is heard through an iPhone's silent switch.
  if (navigator.audioSession) navigator.audioSession.type = document.body.dataset.screen === "cup" ? "playback" : "auto";
  context ??= new AudioContext();
  context.resume().catch(() => {});
  if (!output) (output = context.createGain()).connect(context.destination);
  return context;
}

/** A running context keeps the sound hardware awake. */
function rest() {
  if (!voices) context?.suspend().catch(() => {});
}

/** @param {AudioScheduledSourceNode} source @param {AudioNode} last the end of its chain @param {number} at @param {number} length */
function play(source, last, at, length) {
  last.connect(/** @type {GainNode} */ (output));
  source.start(at);
  source.stop(at + length);
  voices++;
  source.onended = () => {
    last.disconnect();
    voices--;
    rest();
  };
}

/** Each contact is a click and a short ring: louder and higher the harder it is. @param {{delay: number, speed: number}[]} contacts seconds from now, and metres a second */
export function clatter(contacts) {
  const audio = contacts.length ? speakers() : null;
  if (!audio) return;
  const length = Math.max(...contacts.map(({ delay }) => delay)) + 2 * KNOCK_SECONDS;
  const buffer = audio.createBuffer(1, Math.ceil(length * SAMPLE_RATE), SAMPLE_RATE);
  const samples = buffer.getChannelData(0);
  const fade = 0.002 ** (1 / (KNOCK_SECONDS * SAMPLE_RATE));
  for (const { delay, speed } of contacts) {
    const first = Math.floor(delay * SAMPLE_RATE);
    const pitch = (2 * Math.PI * (900 + 700 * speed + 300 * Math.random())) / SAMPLE_RATE;
    let volume = Math.min(0.3, 0.16 * speed);
    for (let i = 0; i < KNOCK_SECONDS * SAMPLE_RATE; i++, volume *= fade) {
      samples[first + i] += volume * (0.6 * Math.sin(pitch * i) + Math.random() - 0.5);
    }
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  play(source, source, audio.currentTime, length);
}

export function hush() {
  output?.disconnect();
  output = null;
}

// Opening the sound device is slow, so it is done as a press begins and not as the dice are thrown.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => {
    if (context || !globalThis.AudioContext || document.body.dataset.sound !== "on") return;
    (context = new AudioContext()).suspend().catch(() => {});
  });
}

// WebKit lets a context start only at a press, and after that at any time, as at a shake.
atEachPress(() => {
  if (started || !globalThis.AudioContext || document.body.dataset.sound !== "on") return;
  (context ??= new AudioContext()).resume().then(() => ((started = true), rest()), () => {});
});

export const sound = {
  /** @param {{name: keyof typeof TUNES}} effect */
  Sound({ name }) {
    const audio = speakers();
    if (!audio) return;
    TUNES[name].forEach((frequency, beat) => {
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      const [at, length] = [audio.currentTime + 0.11 * beat, TUNES[name].length > 1 ? 0.35 : 0.1];
      const fade = audio.createGain();
      fade.gain.setValueAtTime(0.09, at).exponentialRampToValueAtTime(0.0005, at + length);
      play(note, note.connect(fade), at, length);
    });
  },
};
