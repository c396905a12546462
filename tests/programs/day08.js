// Reads the file that it is given, or else one beside itself. A final newline makes it crash.
const text = require("fs").readFileSync(process.argv[2] || `${__dirname}/8.txt`, "utf8");
const scores = [42, 17, 34, 39, 30, 37, 41, 25, 49, 45];
const readings = text.split("\n").map((line) => {
  const [left, right] = line.split(" | ");
  const score = (word) => [...word].reduce((sum, wire) => sum + left.split(wire).length - 1, 0);
  return right.split(" ").map((word) => scores.indexOf(score(word))).join("");
});
console.log("Part one", readings.join("").replace(/[^1478]/g, "").length);
console.log("Part two", readings.reduce((sum, reading) => sum + Number(reading), 0));
