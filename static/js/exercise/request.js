/** @typedef {{message: string, part?: string, position?: number}} Refusal */

/** A request that failed, with a message for the reader. */
export class Refused extends Error {
  /**
   * @param {Refusal} refusal
   * @param {number} status 0 when the server was not reached
   */
  constructor(refusal, status) {
    super(refusal.message);
    this.refusal = refusal;
    this.status = status;
  }
}

const unreachable = { message: "The server could not be reached. Nothing you typed is lost: please try again." };

/**
 * Fetches, and throws Refused unless the server says yes.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function request(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (!response) throw new Refused(unreachable, 0);
  if (!response.ok) throw new Refused(await response.json().catch(() => unreachable), response.status);
  return response;
}

/**
 * Fetches HTML as elements that are not yet in the page.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function requestHTML(url, options) {
  const template = document.createElement("template");
  template.innerHTML = await (await request(url, options)).text();
  return template.content;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Refused ? error.message : unreachable.message;
}
