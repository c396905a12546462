"use strict";

// Strings go in as text nodes, so a file's or a glyph's name is never read as markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// What a reader has chosen is kept with the page's entry in the history, and so survives a return.
function memory(section, initial) {
  const state = { ...initial, ...history.state?.[section.id] };
  const save = () => {
    try {
      history.replaceState({ ...history.state, [section.id]: state }, "");
    } catch {
      // Some browsers limit how often this may be done.
    }
  };
  return [state, save];
}

function deduction(section, data) {
  const find = (selector) => section.querySelector(selector);
  const [choice, back, next] = [".line", ".back", ".next"].map(find);
  const letters = [...data.segments];
  const [state, save] = memory(section, { line: data.first, taken: 0 });
  const chosenLine = () => data.lines.find((line) => line.number === state.line) ?? data.lines[0];

  const sorted = (word) => [...word].sort().join("");
  const domainsAfter = (line, count) =>
    count > 0 ? line.steps[count - 1].domains : letters.map(() => data.segments);

  function showWords(line, taken) {
    const used = line.steps.slice(0, taken).map((step) => sorted(step.pattern));
    const words = line.text.split(" ").map((word) => {
      const at = used.indexOf(sorted(word));
      return element("span", { className: at < 0 ? "" : at === taken - 1 ? "current" : "used" }, word);
    });
    find(".words").replaceChildren(...words.flatMap((word) => [word, " "]));
  }

  function showDomains(line, taken) {
    const [before, now] = [domainsAfter(line, taken - 1), domainsAfter(line, taken)];
    const cell = (row, segment) =>
      now[row].includes(segment)
        ? element("td", { className: "possible" }, segment)
        : element("td", {}, before[row].includes(segment) ? "×" : "");
    const heads = letters.map((segment) => element("th", { scope: "col" }, segment));
    const rows = letters.map((wire, row) =>
      element("tr", {}, element("th", { scope: "row" }, wire), ...letters.map((segment) => cell(row, segment))));
    const caption = element("caption", {}, "The segments (across) left for each wire (down)");
    find(".domains").replaceChildren(caption, element("tr", {}, element("th", {}), ...heads), ...rows);
  }

  function show(change) {
    Object.assign(state, change);
    const line = chosenLine();
    const taken = (state.taken = Math.max(0, Math.min(state.taken, line.steps.length)));
    const step = line.steps[taken - 1];
    const story = step
      ? [`Pattern ${taken} of ${line.steps.length}, ${step.pattern}: ${step.why}.`, `Wirings left: ${step.wirings}.`]
      : ["Before any pattern is read, every wire might light any segment."];
    if (taken === line.steps.length) story.push(`The line is ${line.verdict}.`, ...line.findings);
    find(".story").replaceChildren(...story.map((sentence) => element("p", {}, sentence)));
    showWords(line, taken);
    showDomains(line, taken);
    choice.value = line.number;
    // A button that is truly disabled would lose the focus.
    back.setAttribute("aria-disabled", taken === 0);
    next.setAttribute("aria-disabled", taken === line.steps.length);
    save();
  }

  choice.append(...data.lines.map((line) => element("option", { value: line.number }, `${line.number}: ${line.verdict}`)));
  choice.onchange = () => show({ line: Number(choice.value), taken: 0 });
  back.onclick = () => show({ taken: state.taken - 1 });
  next.onclick = () => show({ taken: state.taken + 1 });
  for (const button of section.querySelectorAll("[data-line]")) {
    button.onclick = () => {
      show({ line: Number(button.dataset.line), taken: Infinity });
      choice.focus();
    };
  }
  show({});
}

function ruleGraph(section, data) {
  const find = (selector) => section.querySelector(selector);
  const drawn = (id) => find(`[id="${id}"]`);
  const slider = find(".step");
  const pairs = Object.keys(data.pairs).sort();
  const heaviest = Math.max(0, ...pairs.map((pair) => data.pairs[pair].weight));
  const first = pairs.find((pair) => data.pairs[pair].weight === heaviest);
  const [state, save] = memory(section, { step: data.steps, chosen: first });
  if (!pairs.includes(state.chosen)) state.chosen = first;

  const exactly = (count) => BigInt(count).toLocaleString("en");
  const total = (rows) => rows.reduce((sum, counts) => sum + Number(counts[state.step]), 0);

  function shadePairs() {
    const all = total(pairs.map((pair) => data.pairs[pair].counts));
    for (const pair of pairs) {
      const shade = Math.min(Math.sqrt(data.pairs[pair].counts[state.step] / all / (heaviest || 1)), 1);
      drawn(`pair-${pair}`).querySelector("path").style.fill = data.shades[Math.round(shade * 63)];
      drawn(`label-${pair}`).querySelector("g").style.fill = shade > data.darkFrom ? "#fff" : "#222";
    }
  }

  function showPair() {
    const { chosen } = state;
    const pair = data.pairs[chosen];
    const follow = (name) => {
      show({ chosen: name });
      find(".pair").focus({ preventScroll: true }); // the button itself is gone
    };
    const buttons = (names) =>
      names.length ? names.map((name) => element("button", { onclick: () => follow(name) }, name)) : ["none"];
    const facts = [
      ["Pair", element("strong", {}, chosen)],
      ["Rule", pair.rule],
      ["Class", pair.class],
      ["Parents", ...buttons(pair.parents)],
      ["Children", ...buttons(pair.children)],
      ["Count", exactly(pair.counts[state.step])],
      ["Limit", pair.limit.replace("/", " / ")],
    ];
    const entries = facts.flatMap(([name, ...value]) => [element("dt", {}, name), element("dd", {}, ...value)]);
    find(".pair").replaceChildren(element("dl", {}, ...entries));
    for (const marked of find(".graph").querySelectorAll(".chosen, .in, .out")) marked.removeAttribute("class");
    drawn(`pair-${chosen}`).classList.add("chosen");
    for (const parent of pair.parents) drawn(`edge-${parent}-${chosen}`).classList.add("in");
    for (const child of pair.children) drawn(`edge-${chosen}-${child}`).classList.add("out");
  }

  function showLetters() {
    const counts = Object.entries(data.letters).sort().map(([letter, own]) => [letter, BigInt(own[state.step])]);
    const present = counts.map(([, count]) => count).filter(Boolean);
    const most = present.reduce((one, other) => (one > other ? one : other));
    const least = present.reduce((one, other) => (one < other ? one : other));
    const lettersAt = (wanted) => counts.filter(([, count]) => count === wanted).map(([letter]) => letter).join(", ");
    const part = data.partSteps.indexOf(state.step) + 1;
    find(".spread").replaceChildren(
      `Most common (${lettersAt(most)}) minus least common (${lettersAt(least)}): `,
      element("strong", {}, exactly(most - least)),
      part ? `, which is part ${part}.` : ".");
    find(".letters").replaceChildren(...counts.map(([letter, count]) => {
      const role = count === most ? "most" : count === least ? "least" : "";
      const bar = element("div", { className: "bar", style: `width: ${(100 * Number(count)) / Number(most)}%` });
      return element("tr", { className: role && "leader" }, element("th", {}, letter),
        element("td", {}, exactly(count)), element("td", { style: "width: 100%" }, bar), element("td", {}, role));
    }));
  }

  // The graph is one stop for the Tab key.
  function makeTheStop(stop) {
    for (const pair of pairs) drawn(`pair-${pair}`).setAttribute("tabindex", pair === stop ? 0 : -1);
  }

  function neighbour(pair, [right, down]) {
    const centre = (name) => {
      const { x, y, width, height } = drawn(`pair-${name}`).getBBox();
      return [x + width / 2, y + height / 2];
    };
    const [fromX, fromY] = centre(pair);
    const ahead = pairs.map((name) => {
      const [x, y] = centre(name);
      const along = (x - fromX) * right + (y - fromY) * down;
      const aside = Math.abs((x - fromX) * down) + Math.abs((y - fromY) * right);
      return { name, along, distance: along + 3 * aside };
    }).filter(({ along }) => along > 1);
    return ahead.sort((one, other) => one.distance - other.distance)[0]?.name ?? pair;
  }

  function show(change) {
    Object.assign(state, change);
    find("output").textContent = slider.value = state.step;
    shadePairs();
    showLetters();
    if (state.chosen) showPair();
    makeTheStop(state.chosen);
    save();
  }

  const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  for (const pair of pairs) {
    const node = drawn(`pair-${pair}`);
    node.setAttribute("role", "button");
    node.setAttribute("aria-label", pair);
    node.onclick = () => show({ chosen: pair });
    node.onkeydown = (event) => {
      if (event.key in directions) {
        const stop = neighbour(pair, directions[event.key]);
        makeTheStop(stop);
        drawn(`pair-${stop}`).focus();
      } else if (event.key === "Enter" || event.key === " ") {
        show({ chosen: pair });
      } else {
        return;
      }
      event.preventDefault();
    };
  }
  slider.oninput = () => show({ step: Number(slider.value) });
  show({});
}

for (const section of document.querySelectorAll("section")) {
  const data = JSON.parse(section.querySelector("script").textContent);
  (section.dataset.day === "8" ? deduction : ruleGraph)(section, data);
}

function markWhatScrolls() {
  for (const box of document.querySelectorAll(".table, .wide")) {
    box.classList.remove("scrolls");
    box.classList.toggle("scrolls", box.scrollWidth > box.clientWidth + 1);
  }
}
for (const event of ["load", "resize"]) addEventListener(event, markWhatScrolls);
