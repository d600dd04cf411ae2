package identity

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"highlow/internal/rude"
)

var (
	adjectives = strings.Fields(`Amber Bold Brave Bright Calm Clever Cosmic Daring Eager Electric Fearless Gentle
		Golden Happy Jolly Keen Kind Lively Lunar Merry Mighty Nimble Noble Polar Quick Royal Silver Solar Sunny
		Swift Witty Zesty`)
	animals = strings.Fields(`Badger Bison Condor Crane Dingo Dolphin Eagle Falcon Finch Fox Gecko Heron Ibis Jaguar
		Kiwi Koala Lemur Llama Lynx Marten Moose Narwhal Ocelot Orca Otter Owl Panda Puffin Raven Tiger Wolf Zebra`)
)

// NewAlias draws a name for public screens that taken does not report as in use.
func NewAlias(taken func(alias string) bool) string {
	for try := 0; ; try++ {
		alias := adjectives[rand.IntN(len(adjectives))] + " " + animals[rand.IntN(len(animals))]
		if try >= 3 {
			alias += " " + strconv.Itoa(2+rand.IntN(try*try))
		}
		if !taken(alias) {
			return alias
		}
	}
}

// AliasOf is a player's stand-in on the server's public views. It never changes.
func AliasOf(player int64) string {
	return numberedAlias(rand.New(rand.NewPCG(uint64(player), 0)).IntN, 900)
}

// NewCardAlias draws a card holder's public name. Each further try draws from more names.
func NewCardAlias(try int) string { return numberedAlias(rand.IntN, 900*(1+try)) }

func numberedAlias(randomBelow func(int) int, numbers int) string {
	for {
		adjective, animal := adjectives[randomBelow(len(adjectives))], animals[randomBelow(len(animals))]
		alias := adjective + " " + animal + " " + strconv.Itoa(100+randomBelow(numbers))
		if !rude.Flagged(alias) { // digits can stand for letters
			return alias
		}
	}
}
