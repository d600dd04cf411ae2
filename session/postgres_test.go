package session_test

import (
	"bytes"
	"database/sql"
	"io"
	"regexp"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestANodeWhoseClockIsOffClosesNoRoundEarly(t *testing.T) {
	t.Parallel()
	database := testkit.On(testkit.PostgresURL(t))
	right, fast := testkit.Start(t, database), testkit.Start(t, database)
	fast.Advance(time.Hour)
	class := right.Class("")
	class.Host.Do("start easy")
	ada := fast.Player("Ada")
	round := ada.Do("join %s", class.Code)
	assert.InDelta(t, 150, round.Float("seconds_left"), 30)
	assert.Equal(t, 10, ada.Solve(round, 0).Int("guesses"))
}

// losingOneAnswer loses one answer: to the commit that follows the marker.
func losingOneAnswer(t *testing.T, database, marker string) string {
	var used atomic.Bool
	return testkit.NewRelay(t, database, func() (sent, answered testkit.Tap) {
		var armed atomic.Bool
		sent = func(query []byte) error {
			if bytes.Contains(query, []byte(marker)) && !used.Swap(true) {
				armed.Store(true)
			}
			return nil
		}
		return sent, func(answer []byte) error {
			if armed.Load() && bytes.Contains(answer, []byte("COMMIT")) {
				return io.ErrClosedPipe
			}
			return nil
		}
	}).URL
}

func TestACommitWhoseAnswerIsLostCountsOnce(t *testing.T) {
	t.Parallel()
	for _, inContest := range []bool{false, true} {
		node := testkit.Start(t, testkit.On(losingOneAnswer(t, testkit.PostgresURL(t), "123456789")))
		class := node.Class("", "Ada")
		ada := class.Students[0]
		if inContest {
			class.Host.Do("start hard")
		}
		ada.Do("play hard adversary")
		ada.Refused("not-saved", "123456789")
		assert.Equal(t, 1, node.Return(ada).Do("play hard adversary").Int("guesses"), "it did get through")
		assert.Equal(t, 1, ada.Do("123456789").Int("guesses"))
		assert.Equal(t, 2, ada.Do("123456789").Int("guesses"), "a repeat on purpose counts")
	}
}

func TestAPlayerSeatedJustBeforeTheDatabaseStopsIsNotToldOtherwise(t *testing.T) {
	t.Parallel()
	var armed, stopped atomic.Bool
	relay := testkit.NewRelay(t, testkit.PostgresURL(t), func() (sent, answered testkit.Tap) {
		joining := new(atomic.Bool)
		sent = func(query []byte) error {
			if stopped.Load() {
				return io.ErrClosedPipe
			}
			if bytes.Contains(query, []byte("my answer")) && !armed.Swap(true) {
				joining.Store(true)
			}
			return nil
		}
		return sent, func(answer []byte) error {
			if bytes.Contains(answer, []byte("COMMIT")) && joining.Swap(false) {
				stopped.Store(true)
			}
			return nil
		}
	})
	node := testkit.Start(t, testkit.On(relay.URL))
	class, ada := node.Class("--ask ID"), node.Player("Ada")
	ada.Do("join %s", class.Code)
	ada.Refused("unavailable", "my answer")
	stopped.Store(false)
	assert.Equal(t, "joined", ada.Do("my answer").Type)
	assert.Equal(t, []string{"Ada"}, class.Host.Do("who").RowNames())
}

func TestAClaimWhoseAnswerIsLostStillGetsItsCode(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, testkit.On(losingOneAnswer(t, testkit.PostgresURL(t), "Lovelace")))
	p := node.JSON()
	p.Refused("unavailable", "login Lovelace")
	node.Return(testkit.Player{Name: "Lovelace", Code: p.Do("login Lovelace").Str("code")})
}

func TestANewCodeWhoseAnswerIsLostLocksNobodyOut(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, testkit.On(losingOneAnswer(t, testkit.PostgresURL(t), "DELETE FROM ssh_keys")))
	ada := node.Player("Ada")
	ada.Code = regexp.MustCompile(`\w{4}-\w{4}-\w{4}`).FindString(ada.Refused("unavailable", "newcode").Text)
	require.NotEmpty(t, ada.Code)
	node.Return(ada)
}

func TestAGuessThatWaitsSeesWhatHappenedMeanwhile(t *testing.T) {
	t.Parallel()
	for refusal, meanwhile := range map[string]string{
		"too-late": `UPDATE rounds SET deadline = EXTRACT(EPOCH FROM clock_timestamp()) * 1000000`,
		"kicked":   `UPDATE seats SET status = 'kicked'`,
	} {
		database := testkit.PostgresURL(t)
		db, err := sql.Open("pgx", database)
		require.NoError(t, err)
		t.Cleanup(func() { _ = db.Close() })
		count := func(query string) (n int) {
			require.NoError(t, db.QueryRow(query).Scan(&n))
			return n
		}
		class := testkit.Start(t, testkit.On(database)).Class("", "Ada")
		ada := class.Students[0]
		class.Host.Do("start hard")
		ada.Do("wait")
		ada.Do("1")

		holder, err := db.Begin()
		require.NoError(t, err)
		_, err = holder.Exec(`SELECT pg_advisory_xact_lock(29389290432393079)`) // the lock of Store.Write
		require.NoError(t, err)
		ada.Send("2")
		testkit.Eventually(t, "the guess waits", func() bool {
			return count(`SELECT COUNT(*) FROM pg_locks l JOIN pg_database d ON d.oid = l.database
				WHERE d.datname = current_database() AND l.mode = 'ShareLock' AND NOT l.granted`) == 1
		})
		_, err = holder.Exec(meanwhile)
		require.NoError(t, err)
		require.NoError(t, holder.Commit())
		reply, _ := ada.Reply()
		assert.Equal(t, refusal, reply.Str("code"))
		assert.Equal(t, 1, count(`SELECT SUM(LENGTH(answers)) FROM entries`))
	}
}
