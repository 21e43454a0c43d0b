// Bytes as text, and back.

/** Either alphabet is read. @param {string} text */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** For an address or a cookie. @param {Uint8Array} bytes */
export const toBase64Url = (bytes) =>
  toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** Four letters for every three bytes. @param {number} bytes */
export const randomText = (bytes) => toBase64Url(crypto.getRandomValues(new Uint8Array(bytes)));
