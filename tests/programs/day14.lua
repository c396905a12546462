local text = assert(io.open(arg[1])):read("a")
local template, rules, pair_counts, letters = text:match("%u+"), {}, {}, {}
local function add(counts, key, n) counts[key] = (counts[key] or 0) + n end
for pair, middle in text:gmatch("(%u%u) %-> (%u)") do rules[pair] = middle end
for i = 1, #template do add(letters, template:sub(i, i), 1) end
for i = 2, #template do add(pair_counts, template:sub(i - 1, i), 1) end
for step = 1, 40 do
  local grown, most, least = {}, 0, math.maxinteger
  for pair, n in pairs(pair_counts) do
    add(grown, pair:sub(1, 1) .. rules[pair], n); add(grown, rules[pair] .. pair:sub(2), n)
    add(letters, rules[pair], n)
  end
  pair_counts = grown
  for _, n in pairs(letters) do most, least = math.max(most, n), math.min(least, n) end
  if step == 10 or step == 40 then print(most - least) end
end
