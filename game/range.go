// Package game holds the rules of HighLow. It does no I/O and reads no clock.
package game

import (
	"crypto/rand"
	"math/big"
	"math/bits"
	"sort"
)

// Limit is the greatest magnitude that an end of a Range may have.
const Limit int64 = 1e18

// Range is the whole numbers from Min to Max, both included.
type Range struct {
	Min int64 `json:"min"`
	Max int64 `json:"max"`
}

// Size is how many numbers the range holds.
func (r Range) Size() int64 { return max(0, r.Max-r.Min+1) }

// Contains reports whether n is in the range.
func (r Range) Contains(n int64) bool { return r.Min <= n && n <= r.Max }

// Middle is the guess that halves the range, the lower one if there are two.
func (r Range) Middle() int64 { return r.Min + (r.Max-r.Min)/2 }

// Par is the most guesses that halving ever needs, counting the right one.
func (r Range) Par() int { return bits.Len64(uint64(r.Size())) }

// BestMean is the lowest mean number of guesses that any strategy achieves
// against a uniform secret.
func (r Range) BestMean() float64 {
	par := r.Par()
	return float64(par) - float64(int64(1)<<par-1-int64(par))/float64(r.Size())
}

// BestGuesses is the span of guesses that achieve BestMean: those that leave
// each side a search tree that is full down to its last level.
func (r Range) BestGuesses() Range {
	par := r.Par()
	if par < 2 {
		return r
	}
	least, most := int64(1)<<(par-2)-1, int64(1)<<(par-1)-1
	return Range{max(r.Max-most, r.Min+least), min(r.Min+most, r.Max-least)}
}

func (r Range) below(n int64) Range { return Range{r.Min, min(r.Max, n-1)} }
func (r Range) above(n int64) Range { return Range{max(r.Min, n+1), r.Max} }

// narrow is what is left if the answer to a wrong guess is true.
func (r Range) narrow(guess int64, answer Verdict) Range {
	if answer == Higher {
		return r.above(guess)
	}
	return r.below(guess)
}

// first is the least number of which something holds, or Max+1. It must hold of all greater ones too.
func (r Range) first(holds func(int64) bool) int64 {
	return r.Min + int64(sort.Search(int(r.Size()), func(i int) bool { return holds(r.Min + int64(i)) }))
}

// pick draws uniformly from a range that is not empty.
func (r Range) pick() int64 {
	offset, err := rand.Int(rand.Reader, big.NewInt(r.Size()))
	if err != nil {
		panic(err) // the system's generator is documented never to fail
	}
	return r.Min + offset.Int64()
}
