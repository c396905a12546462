use std::collections::HashMap;

type Count = i64;

fn main() {
    let text = std::fs::read_to_string("input.txt").unwrap();
    let mut lines = text.lines().map(str::as_bytes);
    let template = lines.next().unwrap();
    let rules: HashMap<_, _> = lines.skip(1).map(|rule| ((rule[0], rule[1]), rule[6])).collect();
    let (mut pairs, mut letters) = (HashMap::<_, Count>::new(), HashMap::<_, Count>::new());
    template.iter().for_each(|&letter| *letters.entry(letter).or_default() += 1);
    template.windows(2).for_each(|two| *pairs.entry((two[0], two[1])).or_default() += 1);
    for step in 1..=40 {
        for ((a, b), n) in std::mem::take(&mut pairs) {
            let middle = rules[&(a, b)];
            *pairs.entry((a, middle)).or_default() += n;
            *pairs.entry((middle, b)).or_default() += n;
            *letters.entry(middle).or_default() += n;
        }
        if step == 10 || step == 40 {
            println!("{}", letters.values().max().unwrap() - letters.values().min().unwrap());
        }
    }
}
