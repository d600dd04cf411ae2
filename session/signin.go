package session

import (
	"cmp"
	"errors"
	"fmt"
	"highlow/internal/protocol"
	"strings"
	"time"

	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/identity"
	"highlow/internal/refusal"
	"highlow/internal/store"
	"highlow/internal/typed"
)

const (
	tagline        = "HighLow: find my number in as few guesses as you can."
	tooManyCodes   = "Too many wrong codes. Connect again to try some more."
	wrongCodePause = 300 * time.Millisecond
)

type signInState struct {
	// name is the taken name whose code is being asked for.
	name string
	bot  bool
	// pending is a command that waits for the player to sign in.
	pending string
	// code is kept from a claim that hit a fault, and so may have got through.
	code string
}

type welcomeFields struct {
	Name string `json:"name"`
	Code string `json:"code,omitempty"`
	// Joined and Hosting are the codes of contests that the player is back in.
	Joined  string `json:"joined,omitempty"`
	Hosting string `json:"hosting,omitempty"`
	menuFields
}

func (s *session) greet() event {
	greeting := say(s.paint(draw.Bold, tagline))
	if s.peer.Key == "" {
		return greeting
	}
	profile, err := s.Arena.Recognize(s.peer.Key)
	if err != nil {
		return greeting
	}
	s.become(profile)
	s.goHome()
	if !s.oneShot {
		back := fmt.Sprintf("Welcome back, %s! Not you? Type logout.", s.paint(draw.Bold, profile.Name))
		greeting.text = joinLines(greeting.text, back, s.arrive())
	}
	return greeting
}

func (s *session) suggestedName() string {
	name, err := CheckName(s.peer.User)
	if err != nil || name == "guest" {
		return ""
	}
	return name
}

// askNameFor puts a command off until the player has signed in.
func (s *session) askNameFor(c *command, line string) (event, error) {
	s.goHome()
	if !s.json { // where each line has its one answer, nothing may run later
		s.signIn.pending = line
	}
	return event{}, refusal.New("name-needed", "Before you can use %s: who are you?", c.name)
}

func (s *session) answerName(line string) (event, error) {
	if line = cmp.Or(line, s.suggestedName()); line == "" {
		return event{}, nil
	}
	name, code := identity.SplitLogin(typed.Words(line))
	// Copied off the projector a step too early, alone or after a mistyped join.
	if contest, ok := identity.EndingContestCode(line); ok && code == "" {
		if _, err := s.Arena.Contest(contest); err == nil {
			return s.dispatch("join "+contest, true), nil
		}
	}
	return s.login(name, code, s.signIn.bot, true)
}

func (s *session) answerCode(line string) (event, error) {
	switch yes, answered := typed.YesNo(line); {
	case yes:
		return say("Then type the player code that you were given. If it is lost, pick another name."), nil
	case answered, line == "":
		s.prompt = promptName
		return event{}, nil
	case s.maskFrom(line) == 0, identity.MeantAsCode(line) && !strings.Contains(line, " "):
		return s.login(s.signIn.name, line, s.signIn.bot, true)
	}
	return s.answerName(line)
}

func (s *session) cmdLogin(args []string) (event, error) { return s.loginCommand("login", args, false) }

func (s *session) cmdBot(args []string) (event, error) {
	s.switchToJSON()
	return s.loginCommand("bot", args, true)
}

func (s *session) loginCommand(command string, args []string, bot bool) (event, error) {
	if len(args) == 0 {
		return event{}, usage(command, "Which name?")
	}
	name, code := identity.SplitLogin(args)
	return s.login(name, code, bot, false)
}

func (s *session) cmdJSON([]string) (event, error) {
	s.switchToJSON()
	return say("From now on, each line gets one JSON object."), nil
}

func (s *session) switchToJSON() {
	if !s.json {
		s.json, s.pushes, s.oneShot, s.signIn.pending = true, false, false, ""
	}
}

// login signs in. One who was asked, line by line, may be asked about their key too.
func (s *session) login(typedName, code string, bot, asked bool) (event, error) {
	name, err := CheckName(typedName)
	if err != nil {
		return event{}, err
	}
	var profile arena.Profile
	var newCode string
	if code == "" {
		profile.Player, newCode, err = s.claim(name, bot)
	} else {
		profile, err = s.checkCode(name, code)
	}
	switch taken := errors.Is(err, protocol.ErrNameTaken); {
	case (err == nil || taken) && profile.Bot && !bot:
		return event{}, refusal.New("wrong-kind", "%s is a bot's name. Pick another, or use the bot command.", profile.Name)
	case (err == nil || taken) && !profile.Bot && bot:
		return event{}, refusal.New("wrong-kind", "%s is a person's name, so a bot cannot use it.", profile.Name)
	case taken:
		s.prompt, s.signIn.name, s.signIn.bot = promptCode, profile.Name, bot
		return event{}, refusal.New("name-taken", "The name %s is taken. Is it yours?", profile.Name)
	case err != nil:
		return event{}, err
	}
	return s.welcome(profile, newCode, asked), nil
}

func (s *session) claim(name string, bot bool) (store.Player, string, error) {
	quota := &s.peer.Quota.players
	if quota.Load() >= maxNewPlayers {
		return store.Player{}, "", refusal.New("limit", "One connection can make %d new players at most.", maxNewPlayers)
	}
	code := cmp.Or(s.signIn.code, identity.NewPlayerCode())
	player, err := s.Arena.Claim(name, code, bot)
	if err == nil {
		quota.Add(1)
	} else if refusal.Code(err) == "" {
		s.signIn.code = code
	}
	return player, code, err
}

func (s *session) checkCode(name, code string) (arena.Profile, error) {
	profile, err := s.Arena.SignIn(name, code)
	if errors.Is(err, protocol.ErrWrongCode) || s.peer.Quota.Spent() {
		s.pause(time.Duration(s.peer.Quota.wrongCodes.Add(1)-1) * wrongCodePause)
		if s.peer.Quota.Spent() {
			s.over = true
			return profile, refusal.New("wrong-code", tooManyCodes)
		}
	}
	return profile, err
}

func (s *session) welcome(profile arena.Profile, newCode string, asked bool) event {
	pending := s.signIn.pending
	s.become(profile)
	name := s.paint(draw.Bold, profile.Name)
	e := event{kind: "welcome", text: "Welcome back, " + name + "!", fields: welcomeFields{
		profile.Name, newCode, s.visit.Code(arena.Seated), s.visit.Code(arena.Hosting), menuFields{menuChoices()},
	}}
	if newCode != "" {
		e.text = fmt.Sprintf("Welcome, %s! Your player code is %s. Keep it to be %s anywhere.",
			name, s.paint(draw.Bold, newCode), profile.Name)
	}
	// One who is back in a lesson has no time for it, and a round could take the answer for a guess.
	if asked && s.peer.Key != "" && !s.oneShot && !profile.Bot && !s.inLesson() {
		s.prompt, s.signIn.pending = promptRemember, pending
		return e
	}
	return s.proceed(e, pending)
}

// proceed follows the last step of signing in with whatever comes next.
func (s *session) proceed(last event, pending string) event {
	s.goHome()
	if pending == "" {
		if !s.oneShot {
			last.text = joinLines(last.text, s.arrive())
		}
		return last
	}
	next := s.dispatch(pending, true)
	next.aside = joinLines(last.text, next.aside)
	return next
}

// become makes the session a player's, in the contests that they were in.
func (s *session) become(profile arena.Profile) {
	s.player, s.signIn, s.play, s.seat, s.hostedRound = profile.Player, signInState{}, nil, seatState{}, 0
	s.visit.Identify(profile.ID)
	// A contest that cannot be loaded now is one join or host away.
	if profile.Joined != "" {
		_ = s.sit(profile.Joined)
	}
	if profile.Hosted != "" {
		_, _ = s.takeUp(profile.Hosted)
	}
}

// arrive is what a player who has just signed in sees: their contest, or the menu.
func (s *session) arrive() string {
	var hosted string
	if c := s.visit.Contest(arena.Hosting); s.running(c) {
		hosted = "You are the host of " + contestName(c) + "."
		if round := c.LastRound(); round.Open {
			hosted += fmt.Sprintf(" Round %d has %s left.", round.Number, draw.Clock(s.timeLeft(round)))
		}
		hosted = joinLines(hosted, s.nextStep(c))
	}
	if s.running(s.visit.Contest(arena.Seated)) {
		if e, err := s.enterContest(); err == nil {
			return joinLines(hosted, e.text)
		}
	}
	if s.json {
		return hosted
	}
	return joinLines(s.menuText(), hosted)
}

// refreshPlayer follows what another connection or the operator did to the player.
func (s *session) refreshPlayer() {
	if s.playerStale = s.visit.PlayerChanged() || s.playerStale; !s.playerStale || s.player.ID == 0 {
		return
	}
	profile, err := s.Arena.Profile(s.player.ID)
	s.playerStale = err != nil && refusal.Code(err) == ""
	switch {
	case errors.Is(err, protocol.ErrNoSuchPlayer):
		s.push(s.signOut("Your player has been deleted by the server's operator."))
	case err != nil:
	case profile.CodeHash != s.player.CodeHash:
		s.push(s.signOut("Your player code was replaced. Sign in with the new one."))
	default:
		renamed := profile.Name != s.player.Name
		s.player = profile.Player
		if profile.Joined != "" && profile.Joined != s.visit.Code(arena.Seated) {
			_ = s.sit(profile.Joined)
		}
		if renamed {
			s.push(event{kind: "renamed", text: "Your name is now " + profile.Name + ".", fields: nameField{profile.Name}})
		}
	}
}

type nameField struct {
	Name string `json:"name"`
}

func (s *session) signOut(message string) event {
	s.become(arena.Profile{})
	s.goHome()
	return event{kind: "signed-out", text: message, newGame: true}
}

func (s *session) cmdLogout([]string) (event, error) {
	if s.player.ID == 0 {
		return s.signOut(""), nil
	}
	message := "You are signed out."
	if profile, err := s.Arena.Recognize(s.peer.Key); err == nil {
		message += fmt.Sprintf(" This SSH key still stands for %s: if it is shared, type forget.", profile.Name)
	}
	return s.signOut(message), nil
}
