// The sentence browser. Text enters the page only as text nodes.
const { systems, sentences } = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const filters = form.elements;
const PAGE = 10, LETTER = 8, STEP = 20;
let start = 0;

function html(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function drawTree(words) {
  let width = 0;
  const centres = words.map(([word, , relation]) => {
    const size = Math.max(word.length, 0.8 * relation.length) * LETTER + 16;
    return (width += size) - size / 2;
  });
  // An arc rises one step above the shorter arcs that it overlaps.
  const heights = words.map(() => 0);
  const arcs = words
    .map(([, head, relation], word) => ({ head, relation, word }))
    .filter((arc) => arc.head >= 0)
    .sort((a, b) => Math.abs(a.head - a.word) - Math.abs(b.head - b.word));
  for (const arc of arcs) {
    const span = [Math.min(arc.head, arc.word), Math.max(arc.head, arc.word)];
    arc.level = 1 + Math.max(...heights.slice(...span));
    heights.fill(arc.level, ...span);
  }
  const base = STEP * Math.max(...heights) + 12;
  const drawing = svg("svg", { width, height: base + 24, role: "img", "aria-label": "The tree" });
  for (const { head, word, level } of arcs) {
    const [from, to, top] = [centres[head] + 4 * Math.sign(word - head), centres[word], base - STEP * level];
    drawing.append(svg("path", { d: `M${from} ${base}V${top}H${to}V${base}m-3 -5l3 5l3 -5` }));
  }
  for (const { head, word, level, relation } of arcs) {
    const place = { x: (centres[head] + centres[word]) / 2, y: base - STEP * level + 3 };
    drawing.append(svg("text", { ...place, class: "relation" }, relation));
  }
  words.forEach(([word], index) => drawing.append(svg("text", { x: centres[index], y: base + 16 }, word)));
  return Object.assign(html("div", drawing), { className: "tree" });
}

function row(name, words, marked) {
  const parts = words.flatMap((word, index) => [marked.includes(index) ? html("mark", word) : word, " "]);
  return html("tr", html("th", name), html("td", ...parts));
}

function card(sentence) {
  const rows = sentence.outputs.map(([words, extra], index) => row(systems[index], words, extra));
  return html(
    "article",
    html("h3", `${sentences.indexOf(sentence) + 1} · ${sentence.genre}`),
    drawTree(sentence.words),
    html("table", row("reference", sentence.tokens, []), ...rows),
  );
}

function passes({ genre, tokens, words, outputs }) {
  const wrong = (system) => outputs[system][1].length + outputs[system][2].length > 0;
  const unless = (name, test) => filters[name].value === "" || test(filters[name].value);
  return (
    unless("text", (text) => tokens.join(" ").toLowerCase().includes(text.toLowerCase())) &&
    unless("genre", (value) => genre === value) &&
    unless("relation", (value) => words.some((word) => word[2] === value)) &&
    unless("least", (value) => words.length >= value) &&
    unless("most", (value) => words.length <= value) &&
    unless("wrong", wrong) &&
    unless("right", (system) => !wrong(system))
  );
}

function show(first) {
  const found = sentences.filter(passes);
  const end = Math.min((start = first) + PAGE, found.length);
  document.getElementById("sentences").replaceChildren(...found.slice(start, end).map(card));
  document.getElementById("count").textContent = found.length ? `${start + 1} to ${end} of ${found.length}.` : "No sentence.";
  document.getElementById("earlier").disabled = start === 0;
  document.getElementById("later").disabled = end === found.length;
}

const options = (values) => [...new Set(values)].sort().map((value) => new Option(value));
filters.genre.append(...options(sentences.map((sentence) => sentence.genre)));
filters.relation.append(...options(sentences.flatMap((sentence) => sentence.words.map((word) => word[2]))));
for (const name of ["wrong", "right"]) filters[name].append(...systems.map((system, index) => new Option(system, index)));
form.oninput = () => show(0);
form.onsubmit = (event) => event.preventDefault();
document.getElementById("earlier").onclick = () => show(start - PAGE);
document.getElementById("later").onclick = () => show(start + PAGE);
show(0);
