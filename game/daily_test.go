package game_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
)

// day counts from Monday, 4 January 2027.
func day(n int) time.Time { return time.Date(2027, 1, 4+n, 12, 0, 0, 0, time.UTC) }

// Stored games are found again by their date, so these must never change.
func TestADateAlwaysHasTheSamePuzzle(t *testing.T) {
	var week [][3]int64
	for n := range 7 {
		daily := game.Daily(day(n))
		week = append(week, [3]int64{int64(daily.Eggs), int64(daily.Lies), daily.Max})
		stored, found := game.LevelWithKey(daily.Key())
		require.True(t, found)
		assert.Equal(t, daily, stored)
	}
	assert.Equal(t, [][3]int64{
		{2, 0, 20}, {0, 1, 53}, {3, 0, 249}, {0, 1, 96}, {2, 0, 176}, {4, 0, 291}, {0, 1, 126},
	}, week)
	earlyInAuckland := time.Date(2027, 1, 4, 0, 30, 0, 0, time.FixedZone("", 13*60*60))
	assert.Equal(t, game.Daily(day(0)), game.Daily(earlyInAuckland))
}

func TestAYearOfPuzzlesHasTrueParsAndNoRepeatWithinATerm(t *testing.T) {
	t.Parallel()
	const term = 30 * 7
	lastSeen := map[[2]int64]int{{2, 100}: 366, {0, 100}: 366} // eggs and liar themselves
	for n := range 366 {
		daily := game.Daily(day(n))
		if daily.Eggs > 0 {
			require.True(t, 2 <= daily.Eggs && daily.Eggs <= 4 && daily.Max <= 300 && daily.Lies == 0, daily)
			require.Equal(t, eggsByTrial(daily.Eggs, daily.Max), daily.Par(), daily)
		} else {
			require.True(t, daily.Lies == 1 && 20 <= daily.Max && daily.Max <= 150, daily)
			require.True(t, liarIsFound(0, daily.Max, 0, daily.Par()), daily)
			require.False(t, liarIsFound(0, daily.Max, 0, daily.Par()-1), daily)
		}
		if day(n).Weekday() == time.Monday {
			require.LessOrEqual(t, daily.Par(), 10)
		}
		kind := [2]int64{int64(daily.Eggs), daily.Max}
		if last, seen := lastSeen[kind]; seen {
			require.Greater(t, n-last, term, daily)
		}
		lastSeen[kind] = n

		g := game.New(daily, true)
		for g.Status == game.Open {
			g = g.Guess(parGuesses(g).Middle())
		}
		require.Equal(t, game.Solved, g.Status)
		require.Len(t, g.Guesses, daily.Par())
	}
}

var eggsTried = map[[2]int64]int{}

// eggsByTrial tries every first guess.
func eggsByTrial(eggs int, numbers int64) int {
	if eggs == 1 || numbers == 0 {
		return int(numbers)
	}
	key := [2]int64{int64(eggs), numbers}
	if eggsTried[key] == 0 {
		best := lost
		for below := range numbers {
			best = min(best, 1+max(eggsByTrial(eggs-1, below), eggsByTrial(eggs, numbers-1-below)))
		}
		eggsTried[key] = best
	}
	return eggsTried[key]
}

var liarTried [12][151][151][151]struct{ tried, found bool }

// liarIsFound tries every guess, given how many numbers fit every answer, and how many on each side need the lie.
func liarIsFound(below, fits, above int64, guesses int) bool {
	count := below + fits + above
	if fits == 0 || count >= 1<<guesses {
		return count < 1<<guesses
	}
	known := &liarTried[guesses][fits][below][above]
	for less := int64(0); less < count && !known.found && !known.tried; less++ {
		lessBelow, lessFits := min(less, below), min(max(less-below, 0), fits)
		more := count - 1 - less
		moreAbove, moreFits := min(more, above), min(max(more-above, 0), fits)
		moreBelow, lessAbove := more-moreAbove-moreFits, less-lessBelow-lessFits
		known.found = liarIsFound(moreBelow+lessFits, moreFits, moreAbove, guesses-1) &&
			liarIsFound(lessBelow, lessFits, lessAbove+moreFits, guesses-1)
	}
	known.tried = true
	return known.found
}

func TestStreaks(t *testing.T) {
	statuses := map[rune]game.Status{'s': game.Solved, 'x': game.OutOfEggs, 'o': game.Open}
	// Each has a letter a day from a Monday, up to today: solved, lost, open, or a dash for a day that was missed.
	for days, want := range map[string]int{
		"-": 0, "s": 1, "ss-": 2, "sso": 2, "ssx": 0, "s-s": 1, "sos": 1, "s--": 0,
		"sssss---": 5, "sssss--s": 6, "sssssssss": 9, "sssss-ss": 7, "sssssx-s": 6,
		"sssss---s": 1, "sssss----": 0, "ssss---s": 1,
	} {
		dailies := game.Dailies{}
		for n, letter := range days {
			if daily := game.Daily(day(n)); letter != '-' {
				dailies[daily.Date] = game.Solo{Level: daily, Status: statuses[letter]}
			}
		}
		assert.Equal(t, want, dailies.Streak(game.Daily(day(len(days)-1))), days)
	}
}

func TestADayOf23HoursIsStillADay(t *testing.T) {
	for zone, monday := range map[string]string{"Europe/Kyiv": "2027-03-29", "America/Santiago": "2027-09-06"} {
		location, err := time.LoadLocation(zone)
		require.NoError(t, err)
		now, err := time.ParseInLocation(time.DateTime, monday+" 00:10:00", location)
		require.NoError(t, err)
		sunday, saturday := game.Daily(now.Add(-time.Hour)), game.Daily(now.Add(-24*time.Hour))
		dailies := game.DailiesAmong([]game.Solo{
			{Level: saturday, Status: game.Solved}, {Level: sunday, Status: game.Open, Guesses: 1},
		})
		assert.Equal(t, monday, game.Daily(now).Date)
		assert.Equal(t, sunday, dailies.Due(now), zone)
		assert.Equal(t, 1, dailies.Streak(sunday), zone)
	}
}
