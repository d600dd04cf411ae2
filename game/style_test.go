package game_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/game"
)

// pupil is a simulated player in the middle of a game.
type pupil struct {
	*rand.Rand
	level game.Level
	// known is the range that the answers leave.
	known game.Range
	// last is the last guess that was meant, and higher is its answer.
	last   int64
	higher bool
}

// at is the number at a share of the known range.
func (p *pupil) at(share float64) int64 {
	return p.within(p.known.Min + int64(math.Round(share*float64(p.known.Size()-1))))
}

func (p *pupil) within(n int64) int64 { return min(p.known.Max, max(p.known.Min, n)) }

// rounded moves n to the roundest number that is within a share of the known range.
func (p *pupil) rounded(n int64, share float64) int64 {
	for place := int64(1e8); place > 1; place /= 10 {
		for _, unit := range []int64{place, place / 2} {
			round := (n + unit/2) / unit * unit
			if p.known.Contains(round) && math.Abs(float64(round-n)) <= share*float64(p.known.Size()) {
				return round
			}
		}
	}
	return n
}

// place is the value of the first digit that is still unknown.
func (p *pupil) place() int64 {
	place := int64(1)
	for place*10 <= p.known.Size()-1 {
		place *= 10
	}
	return place
}

// onward takes a stride in the direction of the last answer.
func (p *pupil) onward(stride int64) int64 {
	if p.higher {
		return p.within(p.known.Min - 1 + stride)
	}
	return p.within(p.known.Max + 1 - stride)
}

var pupils = []struct {
	name  string
	style game.Style
	// least is the share of styled games that must get the style: on classic,
	// where a game has about five choices, and on the other levels.
	least [2]float64
	guess func(*pupil) int64
}{
	{"exact", game.Halving, [2]float64{0.9, 0.97}, func(p *pupil) int64 { return p.at(0.5) }},
	{"rounds off", game.Halving, [2]float64{0.9, 0.9}, func(p *pupil) int64 { return p.rounded(p.at(0.5), 0.08) }},
	{"by eye", game.Near, [2]float64{0.5, 0.6}, func(p *pupil) int64 {
		return p.rounded(p.at(0.5+0.15*p.NormFloat64()), 0.03)
	}},
	{"off centre", game.Near, [2]float64{0.7, 0.88}, func(p *pupil) int64 {
		return p.rounded(p.at(0.5+(0.08+0.14*p.Float64())*float64(1-2*p.IntN(2))), 0.03)
	}},
	{"counts up", game.Stepping, [2]float64{0.9, 0.9}, func(p *pupil) int64 {
		return p.within((p.known.Min/p.place() + 1) * p.place())
	}},
	{"to and fro", game.Stepping, [2]float64{0.95, 0.95}, func(p *pupil) int64 {
		if p.known == p.level.Range {
			return p.rounded(p.at(0.5), 0.05)
		}
		return p.onward(p.place())
	}},
	{"creeps", game.Stepping, [2]float64{0.95, 0.95}, func(p *pupil) int64 {
		return p.rounded(p.onward(1+p.Int64N(1+p.known.Size()/6)), 0.02)
	}},
	{"anywhere", game.Scattered, [2]float64{0.75, 0.8}, func(p *pupil) int64 {
		return p.rounded(p.known.Min+p.Int64N(p.known.Size()), 0.03)
	}},
	{"last answer only", game.Ignoring, [2]float64{0.85, 0.9}, func(p *pupil) int64 {
		if p.higher {
			return p.last + 1 + p.Int64N(p.level.Max-p.last)
		}
		return p.level.Min + p.Int64N(p.last-p.level.Min)
	}},
	{"forgets", game.Ignoring, [2]float64{0.92, 0.95}, func(p *pupil) int64 {
		size := p.known.Size()
		return min(p.level.Max, max(p.level.Min, p.known.Min-size+p.Int64N(3*size)))
	}},
}

// slip is a guess as it is typed one time in 25: sent twice, short of a digit, or
// with a wrong one.
func (p *pupil) slip(n int64) int64 {
	switch p.IntN(75) {
	case 0:
		n = p.last
	case 1:
		n /= 10
	case 2:
		n += int64(math.Pow10(p.IntN(len(fmt.Sprint(n))))) * int64(1-2*p.IntN(2))
	}
	return min(p.level.Max, max(p.level.Min, n))
}

// simulate plays one game, which one time in five runs out of time early. It has
// an adversary of its own, because the real one cannot be seeded.
func simulate(random *rand.Rand, level game.Level, adversary bool, guess func(*pupil) int64) game.Game {
	p := &pupil{Rand: random, level: level, known: level.Range, last: level.Min - 1, higher: true}
	secret := level.Min + p.Int64N(level.Size())
	g := game.Game{Level: level, Adversary: adversary, Secret: secret, Status: game.OutOfTime}
	limit := 6 * level.Par()
	if p.IntN(5) == 0 {
		limit = level.Par()/2 + p.IntN(level.Par())
	}
	for len(g.Guesses) < limit {
		n := p.slip(guess(p))
		g.Guesses = append(g.Guesses, n)
		below := game.Range{Min: p.known.Min, Max: min(p.known.Max, n-1)}
		above := game.Range{Min: max(p.known.Min, n+1), Max: p.known.Max}
		if adversary && p.known.Size() > 1 {
			g.Secret = above.Min
			if below.Par() > above.Par() || below.Par() == above.Par() && p.IntN(2) == 0 {
				g.Secret = below.Max
			}
		}
		g.Answers = append(g.Answers, g.Judge(n))
		if n == g.Secret {
			g.Status = game.Solved
			break
		}
		p.last, p.higher, p.known = n, n < g.Secret, below
		if p.higher {
			p.known = above
		}
	}
	return g
}

// TestStyles prints the confusion table under -v.
func TestStyles(t *testing.T) {
	t.Parallel()
	const games = 400
	for _, kind := range pupils {
		for i, level := range plainLevels() {
			for _, adversary := range []bool{false, true} {
				random := rand.New(rand.NewPCG(1, uint64(i)))
				counts := map[game.Style]float64{}
				for range games {
					counts[simulate(random, level, adversary, kind.guess).Style()]++
				}
				styled := games - counts[game.NoStyle]
				row := fmt.Sprintf("%-16s %-7s adversary=%-5t none %2.0f%%; of the rest:",
					kind.name, level.Name, adversary, 100-100*styled/games)
				for _, style := range game.Styles() {
					row += fmt.Sprintf(" %s %3.0f%%", style, 100*counts[style]/styled)
				}
				t.Log(row)
				assert.Greater(t, styled, 0.6*games, row)
				assert.GreaterOrEqual(t, counts[kind.style]/styled, kind.least[min(i, 1)], row)
			}
		}
	}
}

func TestStylesOfTypicalGames(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		secret  int64
		guesses []int64
		want    game.Style
	}{
		"no guess":                 {9, nil, game.NoStyle},
		"lucky":                    {37, []int64{50, 25, 37}, game.NoStyle},
		"halves":                   {68, []int64{50, 75, 62, 69, 65, 67, 68}, game.Halving},
		"halves to round numbers":  {68, []int64{50, 75, 60, 67, 70, 68}, game.Halving},
		"halves, with a typo":      {68, []int64{50, 75, 6, 62, 69, 65, 67, 68}, game.Halving},
		"halves, out of time":      {68, []int64{50, 75, 62, 69}, game.Halving},
		"roughly halves":           {68, []int64{35, 80, 50, 60, 73, 65, 68}, game.Near},
		"counts":                   {6, []int64{1, 2, 3, 4, 5, 6}, game.Stepping},
		"tens, then ones":          {63, []int64{50, 60, 70, 61, 62, 63}, game.Stepping},
		"fives, downward":          {77, []int64{100, 95, 90, 85, 80, 75, 77}, game.Stepping},
		"favourite numbers":        {68, []int64{7, 88, 21, 42, 77, 69, 50, 68}, game.Scattered},
		"forgets the answers":      {68, []int64{50, 80, 30, 90, 45, 70, 20}, game.Ignoring},
		"one number over and over": {68, []int64{7, 7, 7, 7}, game.Ignoring},
	} {
		assert.Equal(t, c.want, against(game.Levels()[0], c.secret, c.guesses...).Style(), name)
	}
}

func TestParAgainstTheAdversaryIsHalving(t *testing.T) {
	t.Parallel()
	for _, level := range plainLevels() {
		g := game.New(level, true)
		for g.Status == game.Open {
			g = g.Guess(parGuesses(g).Min)
		}
		assert.Equal(t, game.Halving, g.Style(), g.Guesses)
	}
}

func TestHalvingEachDigitIsSteppingAgainstTheAdversary(t *testing.T) {
	t.Parallel()
	g := simulate(rand.New(rand.NewPCG(1, 1)), game.Levels()[3], true, func(p *pupil) int64 {
		return p.within(p.at(0.5) / p.place() * p.place())
	})
	assert.Equal(t, game.Stepping, g.Style(), g.Guesses)
}
