// Short tunes, made in the browser. Sound is off until the player turns it on.

import { load, save } from "../storage.js";

const TUNES = {
  card: [660],
  pass: [330],
  turn: [784, 1047],
  alert: [880, 660, 880, 1175],
  end: [523, 659, 784, 1047],
};

let audio;

export const soundIsOn = () => load("sound", false);

export function toggleSound() {
  save("sound", !soundIsOn());
  play("turn");
}

export function play(tune) {
  // Browsers allow no sound before the first tap or key.
  if (!tune || !soundIsOn() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  TUNES[tune].forEach((pitch, index) => beep(pitch, audio.currentTime + index * 0.1));
}

function beep(frequency, start) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.15, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 0.18);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 0.2);
}
