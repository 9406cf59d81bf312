// Plays what the game has synthesised. A browser allows that only once the player has pressed something.

const FADE_SECONDS = 0.5;
const FULL_SCALE = 32768;
const MOST_VOICES = 32;

const context = new AudioContext();
const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0.001 });
const [effects, music] = [new GainNode(context), new GainNode(context)];
/** @type {Map<string, AudioBuffer>} */
const clips = new Map();
/** @type {{ source: AudioBufferSourceNode, level: GainNode } | undefined} */
let tune;
let voices = 0;
let effectsLevel = 0;
let isSilenced = false;

limiter.connect(context.destination);
[effects, music].forEach((bus) => bus.connect(limiter));
for (const gesture of ["keydown", "pointerup"]) {
  addEventListener(gesture, () => isSilenced || context.resume(), { capture: true });
}

/** @param {boolean} isWanted */
export function silence(isWanted) {
  isSilenced = isWanted;
  if (isSilenced) context.suspend();
  else if (navigator.userActivation?.hasBeenActive) context.resume();
}

/** @param {string} name @param {Float32Array} samples @param {number} sampleRate */
export function addClip(name, samples, sampleRate) {
  const clip = new AudioBuffer({ length: Math.max(samples.length, 1), sampleRate });
  clip.getChannelData(0).set(samples);
  clips.set(name, clip);
}

/** @param {string} name @param {number} playbackRate @param {number} pan @param {number} gain */
export function playClip(name, playbackRate, pan, gain) {
  const buffer = clips.get(name);
  // Or all that was asked for before the first press would sound at once.
  if (!buffer || context.state !== "running" || voices === MOST_VOICES) return;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(effects);
  voices += 1;
  source.onended = () => (voices -= 1);
  source.start();
}

/** What is playing fades out first. @param {Int16Array} samples @param {number} sampleRate */
export function setMusic(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length / 2, numberOfChannels: 2, sampleRate });
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side] / FULL_SCALE;
  }
  const change = context.currentTime + FADE_SECONDS;
  tune?.level.gain.cancelScheduledValues(0).setTargetAtTime(0, context.currentTime, FADE_SECONDS / 6);
  tune?.source.stop(change);
  tune = { source: new AudioBufferSourceNode(context, { buffer, loop: true }), level: new GainNode(context, { gain: 0 }) };
  tune.level.gain.setValueAtTime(0, change).linearRampToValueAtTime(1, change + FADE_SECONDS);
  tune.source.connect(tune.level).connect(music);
  tune.source.start(change);
}

/** @param {number} effectsGain @param {number} musicGain */
export function setGains(effectsGain, musicGain) {
  effects.gain.value = effectsLevel = effectsGain;
  music.gain.value = musicGain;
}

/** @type {AudioContext | undefined} */
let bell;

/** On a context of its own, since the game's is stopped in a hidden tab. @param {string} name */
export function ring(name) {
  if (!navigator.userActivation?.hasBeenActive) return;
  bell ??= new AudioContext();
  const source = new AudioBufferSourceNode(bell, { buffer: clips.get(name) });
  source.connect(new GainNode(bell, { gain: effectsLevel })).connect(bell.destination);
  source.start();
}
