package e2e_test

import (
	"database/sql"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// pair is two nodes on one PostgreSQL database, and a connection that goes round them.
type pair struct {
	nodes [2]*process
	db    *sql.DB
	// relay is between the second node and the database.
	relay *testkit.Relay
}

// onPairs runs a test on two nodes, directly and through PgBouncer.
func onPairs(t *testing.T, test func(*testing.T, pair)) {
	t.Parallel()
	for _, kind := range []string{"direct", "pooled"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			database := testkit.PostgresURL(t)
			db, err := sql.Open("pgx", database)
			require.NoError(t, err)
			t.Cleanup(func() { _ = db.Close() })
			if kind == "pooled" {
				database = testkit.PgBouncer(t, database)
			}
			first := newProcess(t, "--database", database, "--rate-limit", "0")
			relay := testkit.NewRelay(t, database, nil)
			test(t, pair{[2]*process{first.start(), serve(t, "--database", relay.URL, "--rate-limit", "0")}, db, relay})
		})
	}
}

func (p pair) count(t *testing.T, query string, args ...any) (n int) {
	t.Helper()
	require.NoError(t, p.db.QueryRow(query, args...).Scan(&n))
	return n
}

func (p pair) saved(t *testing.T, name string) int {
	const query = `SELECT COALESCE(SUM(LENGTH(answers)), 0) FROM entries e
		JOIN players p ON p.id = e.player WHERE p.name = $1`
	return p.count(t, query, name)
}

func (p pair) join(code, name string, node int) testkit.Player {
	student := p.nodes[node].Player(name)
	student.Do("join %s", code)
	return student
}

func TestNoGuessCountsAfterAKickOrTheEndOfItsRound(t *testing.T) {
	onPairs(t, func(t *testing.T, p pair) {
		class, students := p.nodes[0].Class(""), make([]testkit.Player, 16)
		for i := range students {
			students[i] = p.join(class.Code, fmt.Sprintf("Student %c", 'A'+i), min(i%4, 1))
		}
		class.Host.Do("start hard")
		p.relay.SetDelay(20 * time.Millisecond) // so that the host acts between a guess's check and its commit
		answered, savedAtStop := make([]int, len(students)), make([]int, len(students))
		var underWay sync.WaitGroup
		underWay.Add(len(students))
		testkit.Together(t, len(students)+1, func(i int) {
			if i < len(students) {
				students[i].Do("wait")
				students[i].Do("1")
				underWay.Done()
				for answered[i] = 1; students[i].Ask("1").Type == "verdict"; {
					answered[i]++
				}
				return
			}
			underWay.Wait()
			for i, student := range students {
				if half := len(students) / 2; i < half {
					class.Host.Do("kick %s", student.Name)
				} else if i == half {
					class.Host.Do("end")
				}
				savedAtStop[i] = p.saved(t, student.Name)
			}
		})
		assert.Equal(t, savedAtStop, answered)
		for i, student := range students {
			assert.Equal(t, answered[i], p.saved(t, student.Name), student.Name)
		}
		assert.Zero(t, p.count(t, `SELECT COUNT(*) FROM entries WHERE status = 'open'`))
	})
}

func TestGuessesOnFourConnectionsToTwoNodesEachCountOnce(t *testing.T) {
	onPairs(t, func(t *testing.T, p pair) {
		class := p.nodes[0].Class("")
		solo, seated := p.nodes[0].Player("Ada"), p.join(class.Code, "Bob", 1)
		class.Host.Do("start hard")
		for line, player := range map[string]testkit.Player{"play hard adversary": solo, "wait": seated} {
			var counts [4][]int
			testkit.Together(t, len(counts), func(i int) {
				twin := p.nodes[i%2].Return(player)
				twin.Do("%s", line)
				for n := range 20 {
					counts[i] = append(counts[i], twin.Do("%d", 1+20*i+n).Int("guesses"))
				}
			})
			for i, count := range slices.Sorted(slices.Values(slices.Concat(counts[:]...))) {
				require.Equal(t, i+1, count, line)
			}
		}
	})
}

func TestRecordsSetAtOnceOnTwoNodesReachBothBoards(t *testing.T) {
	onPairs(t, func(t *testing.T, p pair) {
		testkit.Together(t, 30, func(i int) {
			player := p.nodes[i%2].Player(fmt.Sprint("Student ", i))
			player.Solve(player.Do("play easy"), 0)
		})
		for _, node := range p.nodes {
			viewer := node.JSON()
			testkit.Eventually(t, "all are on the board", func() bool {
				return len(viewer.Do("top easy 100").List("rows")) == 30
			})
			assert.NotContains(t, node.output.Transcript(), "level=ERROR")
		}
		assert.Zero(t, p.count(t, `SELECT MAX(revision) - MIN(revision) + 1 - COUNT(*) FROM announcements`), "gaps")
	})
}
