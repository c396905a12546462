const [template, table] = require("fs").readFileSync("input.txt", "utf8").trim().split("\n\n");
const rules = Object.fromEntries(table.split("\n").map((rule) => rule.split(" -> ")));
const add = (counts, key, n) => (counts[key] = (counts[key] || 0) + n);
let pairs = {};
const letters = {};
for (const letter of template) add(letters, letter, 1);
for (let i = 1; i < template.length; i++) add(pairs, template.slice(i - 1, i + 1), 1);
for (let step = 1; step <= 40; step++) {
  const next = {};
  for (const [pair, n] of Object.entries(pairs)) {
    add(next, pair[0] + rules[pair], n), add(next, rules[pair] + pair[1], n), add(letters, rules[pair], n);
  }
  pairs = next;
  const spread = Math.max(...Object.values(letters)) - Math.min(...Object.values(letters));
  if (step == 10 || step == 40) console.log(spread);
}
