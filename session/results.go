package session

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rsc.io/qr"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/draw"
)

const (
	publicRows = 10
	// arrivalNames is how many of the newest arrivals a view names.
	arrivalNames = 60
)

// contestView is what every view of a contest is drawn from, so they all agree.
// It holds no secret, no guess and no private answer.
type contestView struct {
	Code     string `json:"code"`
	Title    string `json:"title"`
	Locked   bool   `json:"locked"`
	Finished bool   `json:"finished"`
	Players  int    `json:"players"`
	// Status is one line on where the contest stands.
	Status string `json:"status"`
	// Names are the newest arrivals, until the first round.
	Names []string      `json:"names,omitempty"`
	Round *roundView    `json:"round,omitempty"`
	Rows  []standingRow `json:"rows"`
	// Tie is a remark on a shared first place.
	Tie  string       `json:"tie,omitempty"`
	You  *standingRow `json:"you,omitempty"`
	Join *joinView    `json:"join,omitempty"`
	// Next is the host's likely next command, for the host only.
	Next string `json:"next,omitempty"`
}

type roundView struct {
	Number      int     `json:"number"`
	Name        string  `json:"name"`
	Level       string  `json:"level"`
	Par         int     `json:"par"`
	Practice    bool    `json:"practice"`
	Open        bool    `json:"open"`
	SecondsLeft float64 `json:"seconds_left"`
	Done        int     `json:"done"`
	Seats       int     `json:"seats"`
	Histogram   []bin   `json:"histogram"`
	// Rows is a practice round's own results.
	Rows []standingRow `json:"rows,omitempty"`
	You  *standingRow  `json:"you,omitempty"`
}

type standingRow struct {
	Rank    int    `json:"rank"`
	Name    string `json:"name"`
	Solved  int    `json:"solved"`
	Guesses int    `json:"guesses"`
	// own marks the asker's row.
	own bool
}

type joinView struct {
	SSH       string `json:"ssh,omitempty"`
	Telnet    string `json:"telnet,omitempty"`
	URL       string `json:"url,omitempty"`
	Projector string `json:"projector,omitempty"`
	// QR encodes URL, as rows of 0 and 1.
	QR []string `json:"qr,omitempty"`
}

func (s *session) howToJoin(code string) *joinView {
	invite := s.peer.Invite
	join := &joinView{SSH: invite.SSH, Telnet: invite.Telnet}
	if invite.Web == "" {
		return join
	}
	join.URL, join.Projector = invite.Web+"/join/"+code, invite.Web+"/c/"+code
	if symbol, err := qr.Encode(join.URL, qr.M); err == nil {
		for y := range symbol.Size {
			row := []byte(strings.Repeat("0", symbol.Size))
			for x := range row {
				if symbol.Black(x, y) {
					row[x] = '1'
				}
			}
			join.QR = append(join.QR, string(row))
		}
	}
	return join
}

// viewContest gives the public view, with the asker's own rank. The whole view,
// for the host, has every row and real names.
func (s *session) viewContest(c *arena.Snapshot, whole bool) contestView {
	view := contestView{Code: c.Code, Title: c.Title, Locked: c.Locked, Finished: c.Finished}
	done, seats := c.Done()
	view.Players = seats
	view.Rows, view.You = s.standingRows(c, c.Overall(), whole)
	if c.Host == s.player.ID && c.Host != 0 {
		view.Next = nextCommand(c)
	}
	if winners := c.Overall().Sharing(1); winners > 1 {
		view.Tie = fmt.Sprintf("%d players share first place.", winners)
		if winners > 3 {
			view.Tie += " The fastest come first."
		}
	}
	round := c.LastRound()
	if round.Number == 0 {
		view.Names, view.Status = arrivals(c), draw.Count(seats, "player")+" joined"
		return view
	}
	view.Status = fmt.Sprintf("%d of %d done", done, seats)
	scores := c.Scores()
	view.Round = &roundView{
		Number: round.Number, Name: roundName(round), Level: round.Level.Name, Par: round.Level.Par(), Practice: round.Practice,
		Open: round.Open, Done: done, Seats: seats, Histogram: histogram(scores, round.Level.Par(), publicRows),
	}
	if round.Open {
		view.Round.SecondsLeft = seconds(s.timeLeft(round))
	} else {
		solved := 0
		for _, count := range scores {
			solved += count
		}
		view.Status = fmt.Sprintf("%d of %d solved", solved, seats)
	}
	if round.Practice {
		view.Round.Rows, view.Round.You = s.standingRows(c, c.InRound(), whole)
	}
	return view
}

func arrivals(c *arena.Snapshot) []string {
	seats := slices.DeleteFunc(slices.Clone(c.Seats), func(seat *game.Seat) bool { return seat.Status != game.Seated })
	slices.SortFunc(seats, func(a, b *game.Seat) int { return b.Number - a.Number })
	var names []string
	for _, seat := range seats[:min(len(seats), arrivalNames)] {
		names = append(names, c.PublicName(seat))
	}
	return names
}

// standingRows shows the public only the top ten, and nobody who has solved nothing.
func (s *session) standingRows(c *arena.Snapshot, table arena.Table, whole bool) (rows []standingRow, you *standingRow) {
	row := func(standing game.Standing) standingRow {
		name := c.PublicName(standing.Seat)
		if whole {
			name = standing.Seat.Name
		}
		return standingRow{standing.Rank, name, standing.Solved, standing.Guesses, standing.Seat.Player == s.player.ID}
	}
	rows = []standingRow{}
	for i, standing := range table.Rows {
		if !whole && (i == publicRows || standing.Solved == 0) {
			break
		}
		rows = append(rows, row(standing))
	}
	if own, ok := table.Of(s.player.ID); ok {
		you = new(row(own))
	}
	return rows, you
}

// currentContest picks between a contest that the player hosts and one they are in.
func (s *session) currentContest() string {
	hosted, joined := s.visit.Contest(arena.Hosting), s.visit.Contest(arena.Seated)
	switch {
	case hosted != nil && (joined == nil || hosted.CreatedAt.After(joined.CreatedAt)):
		return hosted.Code
	case joined != nil:
		return joined.Code
	}
	return ""
}

func (s *session) cmdResults(args []string) (event, error) {
	code := cmp.Or(contestCode(args), s.currentContest())
	if code == "" {
		return event{}, usage("results", "Which contest?")
	}
	c, err := s.Arena.Contest(code)
	if err != nil {
		return event{}, err
	}
	view := s.viewContest(c, c.Host != 0 && c.Host == s.player.ID)
	return event{kind: "standings", text: joinLines(s.paint(draw.Bold, contestName(c)), s.resultsText(view)), fields: view}, nil
}

func (s *session) resultsText(view contestView) string {
	round := view.Round
	if round == nil {
		return joinLines(view.Status+". No round has started yet.", strings.Join(view.Names, ", "))
	}
	status := round.Name + ". " + view.Status
	if round.Open {
		status += ", " + draw.Clock(secondsToDuration(round.SecondsLeft)) + " left"
	}
	lines := append([]string{status + "."}, draw.Indent(2, s.histogramLines(round.Histogram, "#", min(s.width()-4, 50)))...)
	if round.Practice {
		lines = append(append(lines, "Practice results"), draw.Indent(2, s.standingsTable(round.Rows, round.You))...)
	}
	if !round.Practice || len(view.Rows) > 0 && view.Rows[0].Solved > 0 {
		lines = append(append(lines, "Standings"), draw.Indent(2, s.standingsTable(view.Rows, view.You))...)
	}
	return block(lines)
}

func (s *session) standingsTable(rows []standingRow, you *standingRow) []string {
	if you != nil && !slices.ContainsFunc(rows, func(row standingRow) bool { return row.own }) {
		rows = append(slices.Clip(rows), *you)
	}
	if len(rows) == 0 {
		return []string{"Nobody has solved one yet."}
	}
	table := [][]string{{"#", "Name", "Solved", "Guesses", ""}}
	for _, row := range rows {
		var mark string
		if row.own && you != nil {
			mark = s.paint(draw.Green, "(you)")
		}
		table = append(table, []string{strconv.Itoa(row.Rank), row.Name, strconv.Itoa(row.Solved), strconv.Itoa(row.Guesses), mark})
	}
	lines := draw.Table("rlrrl", table)
	lines[0] = s.paint(draw.Faint, lines[0])
	return lines
}
