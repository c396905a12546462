template, *words = File.read("inputs/day-14.txt").split
rules = words.each_slice(3).to_h { |pair, _, middle| [pair, middle] }
pairs, letters = template.chars.each_cons(2).map(&:join).tally, Hash.new(0).merge(template.chars.tally)
40.times do
  pairs = pairs.each_with_object(Hash.new(0)) do |(pair, n), grown|
    grown[pair[0] + rules[pair]] += n
    grown[rules[pair] + pair[1]] += n
    letters[rules[pair]] += n
  end
end
letters.each { |letter, n| puts "key=#{letter} value=#{n}" }
puts letters.values.max - letters.values.min
