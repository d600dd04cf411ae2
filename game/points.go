package game

// FullPoints is what a game solved within par earns.
const FullPoints = 100

// Points is what a game solved in so many guesses earns: 100 × par / guesses,
// rounded, and at most 100.
func (l Level) Points(guesses int) int {
	return roundedQuotient(FullPoints*l.Par(), max(guesses, l.Par()))
}

// Points is what a result earns in the round: 0 unless it is solved.
func (r Round) Points(result Result) int {
	if result.Status != Solved {
		return 0
	}
	return r.Level.Points(result.Guesses)
}

// Points is the seat's mean over the closed rounds that count, rounded. A round that it
// missed or did not solve earns 0. There are none (ok is false) for a seat that
// is nil, was kicked, or played no such round.
func (c *Contest) Points(seat *Seat) (points int, ok bool) {
	if seat == nil || seat.Status == Kicked {
		return 0, false
	}
	total, rounds := 0, 0
	for _, round := range c.Rounds {
		if round.Marked() {
			rounds++
		}
	}
	for _, result := range seat.Results {
		if round := c.Rounds[result.Round-1]; round.Marked() {
			ok = true
			total += round.Points(result)
		}
	}
	if !ok {
		return 0, false
	}
	return roundedQuotient(total, rounds), true
}

// roundedQuotient rounds halves up.
func roundedQuotient(a, b int) int { return (2*a + b) / (2 * b) }
