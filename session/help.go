package session

import (
	"slices"
	"strings"

	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

func (s *session) cmdHelp(c call) (protocol.Reply, error) {
	asked := typed.Fold(strings.Join(c.args, " "))
	help := protocol.Help{Topic: protocol.Topic(asked), Echoes: s.output.screen.Echoes && !s.output.json && asked == ""}
	if help.Groups = helpGroups(func(group commandGroup, _ command) bool { return group.topic == help.Topic }); help.Groups != nil {
		return help, nil
	}
	found := findCommand(asked)
	if choice, chosen := choiceFor(asked); chosen {
		found = findCommand(firstWord(choice.Command))
	}
	switch {
	case found == nil:
		return nil, s.unknownCommand(asked)
	case actions[found.name] != nil:
		help.Groups = helpGroups(func(_ commandGroup, c command) bool { return firstWord(c.name) == found.name })
	default:
		help.Command = &protocol.HelpEntry{Name: found.name, Options: found.options}
	}
	return help, nil
}

func helpGroups(wanted func(commandGroup, command) bool) (groups []protocol.HelpGroup) {
	for _, group := range commandGroups {
		listed := protocol.HelpGroup{Name: group.name}
		for _, c := range group.commands {
			if wanted(group, c) {
				listed.Commands = append(listed.Commands, protocol.HelpEntry{Name: c.name, Options: c.options})
			}
		}
		if listed.Commands != nil {
			groups = append(groups, listed)
		}
	}
	return groups
}

// Complete lists the words that could finish the last word of a line.
func Complete(line string) []string {
	words := strings.Split(strings.TrimPrefix(typed.Fold(strings.TrimLeft(line, " ")), "/"), " ")
	last, candidates := len(words)-1, slices.Clone(commandWords)
	if c, _ := cutCommand(words[:last]); c != nil {
		candidates = c.keywords()
	} else if last > 0 {
		return nil
	}
	return slices.DeleteFunc(candidates, func(word string) bool { return !strings.HasPrefix(word, words[last]) })
}

// nearMiss is the candidate that a word is a slip for, or empty. A slip is one edit, or
// two in a long word. Among three letters one change makes another word, so is no slip.
func nearMiss(word string, candidates []string) string {
	nearest, edits := typed.Nearest(word, candidates)
	word = typed.Fold(word)
	changed := len(word) == len(nearest) && !slices.Equal(slices.Sorted(slices.Values([]byte(word))), slices.Sorted(slices.Values([]byte(nearest))))
	if len(word) < 3 || edits == 0 || edits > min(1+len(word)/6, 2) || changed && len(word) == 3 || (changed || edits > 1) && word[0] != nearest[0] {
		return ""
	}
	return nearest
}

// nearCommand leaves out the commands of hosts and moderators, for those who are none.
func (s *session) nearCommand(word string) string {
	hosts := s.subscription.Code(arena.Hosting) != ""
	return nearMiss(word, slices.DeleteFunc(slices.Clone(commandWords), func(name string) bool {
		return commandNamed[name].right == arena.HostOfContest && !hosts || name == "mod" && !s.player.Moderator
	}))
}

func (s *session) unknownCommand(line string) error {
	word := firstWord(line)
	refusal := protocol.ErrUnknownCommand.With("word", identity.Quote(word))
	switch level := nearMiss(word, levelNames()); {
	case level != "":
		refusal.Suggestion = "play " + level
	case identity.IsContestCode(line), identity.IsClassCode(line):
		refusal.Suggestion = "join " + identity.PlainCode(line)
	default:
		refusal.Suggestion = s.nearCommand(word)
	}
	return refusal
}

// orCommand adds a command to the refusal of an answer, if the line is a slip for one.
func (s *session) orCommand(err error, line string) error {
	refusal, _ := protocol.Refused(err)
	refusal.OrCommand = s.nearCommand(firstWord(line))
	return &refusal
}

func (s *session) yesOrNo(line string) (bool, error) {
	yes, ok := typed.YesNo(line)
	if !ok {
		return false, s.orCommand(protocol.ErrYesOrNo, line)
	}
	return yes, nil
}
