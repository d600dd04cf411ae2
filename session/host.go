package session

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/gradebook"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

// maxTextLength bounds a title, a question and a private answer.
const maxTextLength = 120

func checkLength(what, text string) error {
	if utf8.RuneCountInString(text) > maxTextLength {
		return refusal.New("too-long", "That %s is too long: %d characters at most.", what, maxTextLength)
	}
	return nil
}

func (s *session) host() arena.Host { return s.Arena.Host(s.player, s.visit.Code(arena.Hosting), nil) }

// takeUp listens to a contest of which the player is known to be the host.
func (s *session) takeUp(code string) (*arena.Snapshot, error) {
	c, err := s.visit.Enter(arena.Hosting, code)
	if err == nil {
		s.noteRound(c)
	}
	return c, err
}

// hostSays answers a host's command that has been carried out, and adds the likely
// next one.
func (s *session) hostSays(err error, format string, args ...any) (event, error) {
	c := s.visit.Contest(arena.Hosting)
	if err != nil || c == nil {
		return event{}, err
	}
	s.noteRound(c)
	return event{text: joinLines(fmt.Sprintf(format, args...), s.nextStep(c)), fields: nextField{nextCommand(c)}}, nil
}

type nextField struct {
	Next string `json:"next"`
}

// nextCommand follows the lesson plan: a practice round, two of easy, one of medium.
func nextCommand(c *arena.Snapshot) string {
	switch scored, medium := scoredRounds(c); {
	case c.Finished:
		return "export " + c.Code
	case c.LastRound().Open:
		return "who"
	case len(c.Rounds) == 0:
		return "start classic random practice"
	case scored < 2, scored == 2 && medium:
		return "start easy"
	case scored == 2:
		return "start medium"
	}
	return "finish"
}

// scoredRounds counts the rounds that count, and reports whether one is on medium.
func scoredRounds(c *arena.Snapshot) (scored int, medium bool) {
	for _, round := range c.Rounds {
		if round.Counts() {
			scored++
			medium = medium || round.Level.Name == "medium"
		}
	}
	return scored, medium
}

func (s *session) nextStep(c *arena.Snapshot) string {
	line := nextCommand(c)
	next := s.paint(draw.Cyan, line)
	scored, _ := scoredRounds(c)
	switch round := c.LastRound(); {
	case c.Finished && s.peer.Invite.SSH != "":
		return "Next, for the gradebook, from your own shell:\n  " +
			s.paint(draw.Cyan, s.peer.Invite.SSH+" "+line+" > class.csv")
	case round.Open:
		return "Next: " + next + " shows who is stuck, extend 1m gives more time, end closes it now."
	case round.Number == 0 && !c.Finished:
		return "Next, when everybody is in: " + next
	case !c.Finished && (round.Practice || scored == 1 && round.Counts()):
		return "Next: have the class type review, then " + next
	case line == "finish":
		return "Next: " + next + ", or start another round."
	}
	return "Next: " + next
}

func (s *session) cmdContest(args []string) (event, error) {
	switch {
	case len(args) > 0 && option(args[0]) == "new":
		return s.newContest(args[1:])
	case len(args) > 1 && option(args[0]) == "delete":
		code := contestCode(args[1:])
		if err := s.Arena.Host(s.player, code, nil).Delete(); err != nil {
			return event{}, err
		}
		return say("Contest " + code + " is erased, with its scores and answers."), nil
	}
	return event{}, usage("contest", "Make one, or delete one?")
}

// isFlag also takes the dash that phones and word processors make of two hyphens.
func isFlag(word string) bool {
	return (strings.HasPrefix(word, "--") || strings.HasPrefix(word, "—")) && option(word) != ""
}

func parseContest(args []string) (c game.Contest, err error) {
	var title []string
	for i := 0; i < len(args); i++ {
		word := args[i]
		if !isFlag(word) {
			title = append(title, word)
			continue
		}
		name, value, hasValue := strings.Cut(word, "=")
		switch option(name) {
		case "aliases":
			c.Aliases = true
		case "bots":
			c.Bots = true
		case "ask":
			// A local shell strips the quotes before ssh sends a command, so the
			// question runs up to the next option, unless its quotes came through.
			end := i + 1
			for end < len(args) && !isFlag(args[end]) && (end == i+1 || !strings.Contains(args[i+1], " ")) {
				end++
			}
			words := args[i+1 : end]
			if hasValue {
				words = typed.Words(strings.Join(append([]string{value}, words...), " "))
			}
			if c.Question, i = strings.TrimSpace(strings.Join(words, " ")), end-1; c.Question == "" {
				return c, usage("contest", "What should I ask?")
			}
		default:
			return c, badOption("contest", word)
		}
	}
	c.Title = strings.TrimSpace(strings.Join(title, " "))
	if err := checkLength("title", c.Title); err != nil {
		return c, err
	}
	return c, checkLength("question", c.Question)
}

func (s *session) newContest(args []string) (event, error) {
	settings, err := parseContest(args)
	if err != nil {
		return event{}, err
	}
	quota := &s.peer.Quota.contests
	if quota.Load() >= maxNewContests {
		return event{}, refusal.New("limit", "One connection can make %d contests at most.", maxNewContests)
	}
	settings.Host = s.player.ID
	code, err := s.Arena.NewContest(settings)
	if err != nil {
		return event{}, err
	}
	quota.Add(1)
	return s.hostContest(code)
}

func (s *session) cmdHost(args []string) (event, error) {
	code := contestCode(args)
	if code == "" {
		return event{}, usage("host", "Which contest? Type contests to list yours, or contest new to make one.")
	}
	if err := s.Arena.Host(s.player, code, nil).TakeUp(); err != nil {
		return event{}, err
	}
	return s.hostContest(code)
}

func (s *session) hostContest(code string) (event, error) {
	c, err := s.takeUp(code)
	if err != nil {
		return event{}, err
	}
	if !s.inRound() {
		s.goHome()
	}
	view := s.viewContest(c, false)
	view.Join = s.howToJoin(code)
	var rows [][]string
	add := func(label, line, after string) {
		if line != "" {
			rows = append(rows, []string{label, s.paint(draw.Cyan, line) + after})
		}
	}
	then := "  then type  " + s.paint(draw.Cyan, "join "+code)
	invite := s.peer.Invite
	add("Players", invite.SSH, then)
	add("Players", invite.Telnet, then)
	add("Players", view.Join.URL, "")
	if invite.SSH != "" {
		add("Projector", strings.Replace(invite.SSH, "ssh", "ssh -t", 1)+" watch "+code, "")
	}
	add("Projector", view.Join.Projector, "")
	for i := len(rows) - 1; i > 0; i-- {
		if rows[i][0] == rows[i-1][0] {
			rows[i][0] = "  or"
		}
	}
	heading := "You are the host of " + cmp.Or(c.Title, "a contest") + ". The code to join is " + s.paint(draw.Bold, code) + "."
	text := joinLines(heading, block(draw.Indent(2, draw.Table("ll", rows))), s.nextStep(c))
	return event{kind: "contest", text: text, fields: view}, nil
}

type contestRow struct {
	Code     string `json:"code"`
	Title    string `json:"title"`
	Date     string `json:"date"`
	Finished bool   `json:"finished"`
}

type contestsFields struct {
	Rows []contestRow `json:"rows"`
}

func (s *session) cmdContests([]string) (event, error) {
	contests, err := s.Arena.Contests(s.player.ID)
	if err != nil {
		return event{}, err
	}
	fields := contestsFields{[]contestRow{}}
	var table [][]string
	for _, c := range contests {
		row, state := contestRow{c.Code, c.Title, c.CreatedAt.Format(time.DateOnly), c.Finished}, "open"
		if c.Finished {
			state = "finished"
		}
		fields.Rows = append(fields.Rows, row)
		table = append(table, []string{row.Code, row.Date, state, draw.Cut(row.Title, 46)})
	}
	text := "You have no contests. Type contest new to make one."
	if len(table) > 0 {
		text = block(draw.Indent(2, draw.Table("llll", table))) + "\nType host CODE to take one up."
	}
	return event{kind: "contests", text: text, fields: fields}, nil
}

type exportFields struct {
	Code string `json:"code"`
	CSV  string `json:"csv"`
}

func (s *session) cmdExport(args []string) (event, error) {
	code := contestCode(args)
	if code == "" {
		if code = s.visit.Code(arena.Hosting); code == "" {
			return event{}, refusal.New("not-host", "Only the host of a contest can export it.")
		}
	}
	register, err := s.Arena.Host(s.player, code, nil).Register()
	if err != nil {
		return event{}, err
	}
	csv := gradebook.CSV(register.Contest)
	return event{kind: "export", text: csv, verbatim: true, fields: exportFields{code, csv}}, nil
}
