/**
 * Where the pages' files and answers come from: the server that sent them. A report, which has no
 * server, puts a module of its own in place of this one.
 */

export const ORIGIN = location.origin;

/** @param {string} path Under `/static/` or `/games/`. */
export function fileUrl(path) {
  return path;
}

/**
 * @param {URL} url
 * @param {{method: string, headers: Record<string, string>, body?: Blob | string}} request
 * @returns {Promise<Response>}
 */
export function fetchAnswer(url, request) {
  return fetch(url, request);
}
