// Users' texts in blocks, with what cannot be seen made visible.

// Control and format characters, and every kind of space but the usual three.
const UNSEEN = /([^\P{C}\n\t]|[^\P{Z} ]|\p{Default_Ignorable_Code_Point})/u;
const BLANKS = { " ": "space", "\t": "tab", "\n": "newline" };
const DIFF_TONES = { "-": "bad", "+": "good", "@": "muted" };
const MOST_NAMED = 6;

const linesOf = (text) => text.split(/(?<=\n)/);
const hex = (character, digits) => character.codePointAt(0).toString(16).padStart(digits, "0");
const codePoint = (character) => `U+${hex(character, 4).toUpperCase()}`;

function escapeOf(character) {
  if (character === "\r") return "\\r";
  if (character.length > 1) return `\\U${hex(character, 8)}`;
  return character < "\u0100" ? `\\x${hex(character, 2)}` : `\\u${hex(character, 4)}`;
}

// Nodes for the text. The blanks that `marked` matches get a mark, and stay blanks when copied.
function visible(text, marked) {
  const nodes = document.createDocumentFragment();
  const addEscapes = (plain) => plain.split(UNSEEN).forEach((part, index) => nodes.append(
    index % 2 ? element("span", { className: "escape", title: codePoint(part) }, escapeOf(part))
      : part));
  (marked ? text.split(marked) : [text]).forEach((part, index) => {
    if (index % 2 === 0) return addEscapes(part);
    for (const blank of part) nodes.append(element("span", { className: BLANKS[blank] }, blank));
  });
  return nodes;
}

// Tabs, spaces that end a line, and blanks at either end of the text.
const AT_EDGES = /(\t|(?<! ) +$|(?<![^])[ \n]+|\n(?![^]))/m;
const AT_LINE_END = /(?<![ \t])([ \t]+)$/m;

function textBlock(text, marked) {
  if (text === "") return element("pre", { className: "muted empty" }, "nothing");
  return element("pre", {}, visible(text, marked));
}

// How many characters two lists share at their start, and then at their end.
function sharedEnds(left, right) {
  const most = Math.min(left.length, right.length);
  let start = 0;
  while (start < most && left[start] === right[start]) ++start;
  let end = 0;
  while (start + end < most && left.at(-1 - end) === right.at(-1 - end)) ++end;
  // An accent is drawn with its letter, and a plain word differs as a whole.
  const isAccent = (index) => [left, right].some((side) => /\p{M}/u.test(side[index] ?? ""));
  const splits = (side, index) => /^[a-z]{2}$/i.test(side.slice(index - 1, index + 1).join(""));
  while (start > 0 && (isAccent(start) || (splits(left, start) && splits(right, start)))) --start;
  const splitsEnd = (side) => splits(side, side.length - end);
  while (end > 0 && splitsEnd(left) && splitsEnd(right)) --end;
  return [start, end];
}

// The blanks in a short difference may be all there is to see; in a long one they are clutter.
function withDifference(text, other) {
  const characters = [...text];
  const [start, end] = sharedEnds(characters, [...other]);
  const part = (from, to) => characters.slice(from, to).join("");
  const middle = part(start, characters.length - end);
  const marked = /\S{3}/.test(middle) ? AT_EDGES : /([ \t\n]+)/;
  return [visible(part(0, start)),
    ...(middle ? [element("mark", {}, visible(middle, marked))] : []),
    visible(part(characters.length - end))];
}

// One of two texts, with what the other lacks highlighted: line by line, if their lines pair up.
function sideBlock(text, other) {
  if (text === "") return textBlock(text);
  const [lines, others] = [text, other].map(linesOf);
  if (lines.length !== others.length) return element("pre", {}, ...withDifference(text, other));
  const block = element("pre");
  lines.forEach((line, index) => block.append(...withDifference(line, others[index])));
  return block;
}

// Names the characters where two texts first differ, if the eye might not tell them apart.
function firstDifference(expected, actual) {
  if (!expected || !actual) return "";
  const texts = [expected, actual].map(linesOf);
  const differing = texts[0].findIndex((line, index) => line !== texts[1][index]);
  const line = differing < 0 ? texts[0].length : differing;
  const sides = texts.map((lines) => [...(lines[line] ?? "")]);
  const [start, end] = sharedEnds(...sides);
  const parts = sides.map((side) => side.slice(start, side.length - end));
  const both = parts.flat().join("");
  const isSubtle = parts.some(([first]) => UNSEEN.test(first ?? "")) || /^\s+$/.test(both) ||
    (parts.every((part) => part.length <= MOST_NAMED) && /[^\n -~]/.test(both));
  if (!isSubtle) return "";
  const name = (character) => BLANKS[character] ??
    (/[!-~]/.test(character) ? `"${character}"` : codePoint(character));
  const [wanted, found] = parts.map((part) =>
    (part.slice(0, MOST_NAMED).map(name).join(" ") || "nothing") +
    (part.length > MOST_NAMED ? " …" : ""));
  return `At line ${line + 1}, column ${start + 1}: expected ${wanted}, found ${found}.`;
}

function diffBlock(diff) {
  return element("pre", {}, ...diff.split("\n").map((line) =>
    element("span", { className: `line ${DIFF_TONES[line[0]] ?? ""}` }, visible(line))));
}
