"use strict";

// Strings go in as text nodes, so a file's or a glyph's name is never read as markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function deduction(section, data) {
  const find = (selector) => section.querySelector(selector);
  const [choice, back, next] = [".line", ".back", ".next"].map(find);
  const letters = [...data.segments];
  let taken = 0;

  const sorted = (word) => [...word].sort().join("");
  const domainsAfter = (line, count) =>
    count > 0 ? line.steps[count - 1].domains : letters.map(() => data.segments);

  function showWords(line) {
    const used = line.steps.slice(0, taken).map((step) => sorted(step.pattern));
    const words = line.text.split(" ").map((word) => {
      const at = used.indexOf(sorted(word));
      return element("span", { className: at < 0 ? "" : at === taken - 1 ? "current" : "used" }, word);
    });
    find(".words").replaceChildren(...words.flatMap((word) => [word, " "]));
  }

  function showDomains(line) {
    const [before, now] = [domainsAfter(line, taken - 1), domainsAfter(line, taken)];
    const cell = (row, segment) =>
      now[row].includes(segment)
        ? element("td", { className: "possible" }, segment)
        : element("td", {}, before[row].includes(segment) ? "×" : "");
    const rows = letters.map((wire, row) =>
      element("tr", {}, element("th", {}, wire), ...letters.map((segment) => cell(row, segment))));
    find(".domains").replaceChildren(element("caption", {}, "Segments left for each wire"), ...rows);
  }

  function show() {
    const line = data.lines[choice.selectedIndex];
    const step = line.steps[taken - 1];
    const story = step
      ? [`Pattern ${taken} of ${line.steps.length}: ${step.pattern}, ${step.why}.`, `Wirings left: ${step.wirings}.`]
      : ["Before any pattern is read, every wire might light any segment."];
    if (taken === line.steps.length) story.push(`The line is ${line.verdict}.`, ...line.findings);
    find(".story").replaceChildren(...story.map((sentence) => element("p", {}, sentence)));
    showWords(line);
    showDomains(line);
    back.disabled = taken === 0;
    next.disabled = taken === line.steps.length;
  }

  choice.append(...data.lines.map((line) => element("option", { value: line.number }, `${line.number}: ${line.verdict}`)));
  choice.selectedIndex = data.first;
  choice.onchange = () => { taken = 0; show(); };
  back.onclick = () => { taken -= 1; show(); };
  next.onclick = () => { taken += 1; show(); };
  show();
}

function ruleGraph(section, data) {
  const find = (selector) => section.querySelector(selector);
  const drawn = (id) => find(`[id="${id}"]`);
  const slider = find(".step");
  const pairs = Object.keys(data.pairs).sort();
  const heaviest = Math.max(0, ...pairs.map((pair) => data.pairs[pair].weight));
  let chosen = pairs.find((pair) => data.pairs[pair].weight === heaviest);

  const exactly = (count) => BigInt(count).toLocaleString("en");
  const total = (rows) => rows.reduce((sum, counts) => sum + Number(counts[slider.value]), 0);
  const choose = (pair) => { chosen = pair; show(); };

  function shadePairs() {
    const all = total(pairs.map((pair) => data.pairs[pair].counts));
    for (const pair of pairs) {
      const shade = Math.min(Math.sqrt(data.pairs[pair].counts[slider.value] / all / (heaviest || 1)), 1);
      drawn(`pair-${pair}`).querySelector("path").style.fill = data.shades[Math.round(shade * 63)];
      drawn(`label-${pair}`).querySelector("g").style.fill = shade > data.darkFrom ? "#fff" : "#222";
    }
  }

  function showPair() {
    const pair = data.pairs[chosen];
    const buttons = (names) =>
      names.length ? names.map((name) => element("button", { onclick: () => choose(name) }, name)) : ["none"];
    const facts = [
      ["Pair", element("strong", {}, chosen)],
      ["Rule", pair.rule],
      ["Class", pair.class],
      ["Parents", ...buttons(pair.parents)],
      ["Children", ...buttons(pair.children)],
      ["Count", exactly(pair.counts[slider.value])],
      ["Limit", pair.limit.replace("/", " / ")],
    ];
    const entries = facts.flatMap(([name, ...value]) => [element("dt", {}, name), element("dd", {}, ...value)]);
    find(".pair").replaceChildren(element("dl", {}, ...entries));
    for (const marked of section.querySelectorAll(".chosen, .in, .out")) marked.removeAttribute("class");
    drawn(`pair-${chosen}`).classList.add("chosen");
    for (const parent of pair.parents) drawn(`edge-${parent}-${chosen}`).classList.add("in");
    for (const child of pair.children) drawn(`edge-${chosen}-${child}`).classList.add("out");
  }

  function showLetters() {
    const letters = Object.entries(data.letters).sort();
    const most = Math.max(...letters.map(([, counts]) => Number(counts[slider.value])));
    find(".letters").replaceChildren(...letters.map(([letter, counts]) => {
      const bar = element("div", { className: "bar", style: `width: ${(100 * counts[slider.value]) / most}%` });
      return element("tr", {}, element("th", {}, letter), element("td", {}, exactly(counts[slider.value])),
        element("td", { style: "width: 100%" }, bar));
    }));
  }

  function show() {
    find("output").textContent = slider.value;
    shadePairs();
    showLetters();
    if (chosen) showPair();
  }

  for (const pair of pairs) {
    const node = drawn(`pair-${pair}`);
    Object.entries({ tabindex: 0, role: "button", "aria-label": pair }).forEach(([name, value]) => node.setAttribute(name, value));
    node.onclick = () => choose(pair);
    node.onkeydown = (event) => { if (event.key === "Enter") choose(pair); };
  }
  slider.oninput = show;
  show();
}

for (const section of document.querySelectorAll("section")) {
  const data = JSON.parse(section.querySelector("script").textContent);
  (section.dataset.day === "8" ? deduction : ruleGraph)(section, data);
}
