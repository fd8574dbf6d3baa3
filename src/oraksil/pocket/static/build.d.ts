/** `build.json`, which `scripts/site` writes. Its paths are from the release's folder. */
export interface Build {
  loader: string;
  /** The script that goes with the WebAssembly. */
  glue: string;
  wasm: string;
  /** Python's standard library. */
  library: string;
  archives: string[];
  /** The archives that are fetched when one of their packages is first imported. */
  late: Record<string, string[]>;
  /** Of all that is fetched before Python starts. */
  bytes: number;
  lock: object;
}
