// Says which key was pressed, whatever the keyboard's layout or input method makes of it.

/** @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} Press */

/** The keys that stand for the things on a screen, in order. */
export const letters = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * What a US keyboard types at each place, without and with Shift.
 * @type {Record<string, string>}
 */
const places = {
  Digit1: "1!", Digit2: "2@", Digit3: "3#", Digit4: "4$", Digit5: "5%", Digit6: "6^", Digit7: "7&", Digit8: "8*", Digit9: "9(", Digit0: "0)",
  Minus: "-_", Equal: "=+", BracketLeft: "[{", BracketRight: "]}", Backslash: "\\|", IntlYen: "\\|", IntlRo: "\\_",
  Semicolon: ";:", Comma: ",<", Period: ".>", Slash: "/?", Space: "  ",
};

/**
 * Returns a function that names a key: a character as a Latin keyboard has it, or a name such as "Enter".
 * It remembers whether the layout is Thai, on which the keys of 2 and 3 type "/" and "-".
 */
export function keyReader() {
  let thai = false;
  return (/** @type {Press} */ { key, code, shiftKey }) => {
    if (/^[a-z]$/i.test(key)) {
      thai = false;
      return shiftKey ? key.toUpperCase() : key.toLowerCase(); // Caps Lock must not choose another crop
    }
    if (/^Digit\d$/.test(code) && key === code.at(-1)) thai = false;
    if (/^[\u0e00-\u0e7f]$/.test(key) || (!shiftKey && ["Digit2/", "Digit3-"].includes(code + key))) thai = true;
    const latin = /^[ -~]$/.test(key) && !thai;
    if (latin || (key.length > 1 && !["Process", "Dead", "Unidentified"].includes(key))) return key;
    if (/^Key[A-Z]$/.test(code)) return shiftKey ? code[3] : code[3].toLowerCase();
    return places[code]?.[Number(shiftKey)] ?? key;
  };
}

/**
 * Returns the digit on a key of the top row, which Shift does not change, or undefined for any other key.
 * @param {Press} press
 */
export function digitOn({ code }) {
  return /^Digit\d$/.test(code) ? Number(code.at(-1)) : undefined;
}
