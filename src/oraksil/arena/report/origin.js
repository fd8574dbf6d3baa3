/** In a report, this takes the place of `web/static/origin.js`. report.js has unpacked it all. */

/** @type {{key: string, files: Record<string, string>, answers: Record<string, unknown>}} */
const report = /** @type {any} */ (window).report;

/** Nothing is ever sent there. */
export const ORIGIN = "https://report.invalid";

/** @param {string} path */
export function fileUrl(path) {
  return report.files[path];
}

/** @param {URL} url */
export async function fetchAnswer(url) {
  url.searchParams.delete("lang");
  return new Response(JSON.stringify(report.answers[url.pathname + url.search]));
}
