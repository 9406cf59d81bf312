// The part of `src/web.rs` that the page calls. wasm-bindgen writes `craters.js` itself.

export default function load(options: { module_or_path: Response }): Promise<unknown>;
export function play(address: string, logFilter?: string): void;
