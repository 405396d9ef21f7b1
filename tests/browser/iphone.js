// Stands in for what only a real iPhone has. Each part follows the file of WebKit's that it names.
(() => {
  // The blank page that a tab opens on has no sensors.
  if (!isSecureContext) return;
  const phone = (window.phone = {
    /** Transient activation. A real one lasts for seconds; this lasts until `idle`. */
    active: false,
    pressed: false,
    motion: "prompt",
    /** What the player will say when asked for motion. */
    answer: "granted",
    sensor: true,
    locks: new Set(),
    silentSwitch: true,
    heard: 0,
    sheet: null,
    copied: [],
    idle: () => void (phone.active = false),
  });
  const define = (target, name, value) => Object.defineProperty(target, name, { value, configurable: true });
  const refuse = (name) => Promise.reject(new DOMException("", name));

  // A finger activates the page as it leaves, and not as it lands.
  const activate = (event) => event.isTrusted && (phone.active = phone.pressed = true);
  for (const type of ["pointerup", "keydown"]) addEventListener(type, activate, true);
  define(navigator, "userActivation", {
    get isActive() { return phone.active; },
    get hasBeenActive() { return phone.pressed; },
  });

  phone.show = (visible) => {
    define(document, "hidden", !visible);
    if (!visible) phone.locks.forEach((lock) => lock.release());
    document.dispatchEvent(new Event("visibilitychange"));
  };

  // WakeLock.cpp: the first needs activation, and later ones do not.
  let authorised = false;
  define(navigator, "wakeLock", {
    async request() {
      if (document.hidden || !(authorised ||= phone.active)) return refuse("NotAllowedError");
      const lock = { release: async () => phone.locks.delete(lock) && lock.onrelease?.() };
      phone.locks.add(lock);
      return lock;
    },
  });

  // DeviceOrientationAndMotionAccessController.cpp: an answer stands, only a gesture may prompt for one,
  // and readings start once it is granted.
  DeviceMotionEvent.requestPermission = async () => {
    if (phone.motion === "prompt" && !phone.active) return refuse("NotAllowedError");
    return phone.motion === "prompt" ? (phone.motion = phone.answer) : phone.motion;
  };
  let clock = 0;
  /** Gives `seconds` of readings at once. `push` maps seconds to m/s² across the phone. */
  phone.move = (rate, seconds, push) => {
    for (let n = 0; phone.sensor && phone.motion === "granted" && n < rate * seconds; n++) {
      const reading = new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x: push(n / rate), y: 0, z: 9.8 } });
      dispatchEvent(define(reading, "timeStamp", (clock += 1000 / rate)));
    }
  };
  phone.shake = (rate = 60, g = 3.5, hertz = 4) => phone.move(rate, 1.5, (t) => 9.8 * g * Math.sin(2 * Math.PI * hertz * t));
  setInterval(() => phone.move(60, 0.01, () => 0), 100);

  // AudioContext.cpp: resume() waits for ever unless it, or an earlier one, came with activation.
  // DOMAudioSession.cpp: "playback" is the media category, which the silent switch leaves alone.
  define(navigator, "audioSession", { type: "auto" });
  const [allowed, running] = [new WeakSet(), new WeakSet()];
  AudioContext.prototype.resume = function () {
    if (phone.active) allowed.add(this);
    if (!allowed.has(this)) return new Promise(() => {});
    running.add(this);
    return Promise.resolve();
  };
  AudioContext.prototype.suspend = async function () { running.delete(this); };
  for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
    prototype.stop = () => {};
    prototype.start = function () {
      phone.played = true;
      phone.heard += running.has(this.context) && (!phone.silentSwitch || navigator.audioSession.type === "playback");
    };
  }

  // Navigator.cpp: one sheet at a time, and each uses up the activation.
  navigator.canShare = () => true;
  navigator.share = (data) => {
    if (phone.sheet) return refuse("InvalidStateError");
    if (!phone.active) return refuse("NotAllowedError");
    phone.idle();
    return new Promise((_, reject) => {
      phone.sheet = { ...data, close: () => ((phone.sheet = null), reject(new DOMException("", "AbortError"))) };
    });
  };
  define(navigator, "clipboard", { writeText: async (text) => void phone.copied.push(text) });

  // FileInputType.cpp: the picker opens only at a gesture, and tells of a file only if it is not the one held.
  addEventListener("click", (event) => {
    const input = event.target;
    if (input.type !== "file") return;
    event.preventDefault();
    if (!phone.active) return;
    phone.pick = (name, text) => {
      phone.pick = null;
      // A phone's picker may be another app, which hides the page.
      [false, true].forEach(phone.show);
      if (input.files[0]?.name === name) return input.dispatchEvent(new Event("cancel", { bubbles: true }));
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], name));
      input.files = chosen.files;
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
    };
  }, true);
})();
