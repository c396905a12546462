package main

import (
	"fmt"
	"os"
	"strings"
)

func main() {
	text, err := os.ReadFile("../inputs/2021-14.txt")
	if err != nil {
		panic(err)
	}
	words := strings.Fields(string(text))
	rules, pairs, letters := map[string]string{}, map[string]int{}, map[string]int{}
	for i := 1; i < len(words); i += 3 {
		rules[words[i]] = words[i+2]
	}
	for i, letter := range words[0] {
		letters[string(letter)]++
		if i > 0 {
			pairs[words[0][i-1:i+1]]++
		}
	}
	for step := 1; step <= 40; step++ {
		next, most, least := map[string]int{}, 0, 1<<62
		for pair, n := range pairs {
			next[pair[:1]+rules[pair]] += n
			next[rules[pair]+pair[1:]] += n
			letters[rules[pair]] += n
		}
		pairs = next
		for _, n := range letters {
			if n > most {
				most = n
			}
			if n < least {
				least = n
			}
		}
		if step == 10 || step == 40 {
			fmt.Println(most - least)
		}
	}
}
