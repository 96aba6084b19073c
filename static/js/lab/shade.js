// Turns planes of levels into RGBA pixels.

const OPAQUE = 0xff000000;

/**
 * @param {number} level
 * @param {number} top
 */
function clamp(level, top) {
  return Math.max(0, Math.min((level + 0.5) | 0, top));
}

/**
 * @param {string} hex colours of six digits each
 * @returns {Uint32Array} the same colours as little-endian RGBA
 */
export function parsePalette(hex) {
  const bytes = (hex.match(/.{6}/g) ?? []).flatMap((colour) => `${colour}ff`.match(/../g) ?? []);
  return new Uint32Array(Uint8Array.from(bytes, (digits) => Number.parseInt(digits, 16)).buffer);
}

/**
 * Shows offset + gain·level as it is: one plane in grey, three in colour.
 * @param {Uint32Array} pixels
 * @param {Float32Array[]} planes
 * @param {number} offset
 * @param {number} gain
 */
export function shadeLevels(pixels, [red, green = red, blue = red], offset, gain) {
  for (let i = 0; i < pixels.length; i++) {
    pixels[i] =
      OPAQUE |
      (clamp(offset + gain * blue[i], 255) << 16) |
      (clamp(offset + gain * green[i], 255) << 8) |
      clamp(offset + gain * red[i], 255);
  }
}

/**
 * Shows levels from −limit to limit on a scale centred on zero: one plane in the palette, three around mid grey.
 * @param {Uint32Array} pixels
 * @param {Float32Array[]} planes
 * @param {number} limit
 * @param {Uint32Array} palette
 */
export function shadeSigned(pixels, planes, limit, palette) {
  const gain = 127 / limit;
  if (planes.length > 1) {
    shadeLevels(pixels, planes, 127, gain);
    return;
  }
  const [plane] = planes;
  for (let i = 0; i < pixels.length; i++) pixels[i] = palette[clamp(127 + gain * plane[i], 254)];
}
