package command

import (
	"slices"
	"strings"

	"highlow/internal/arena"
	"highlow/internal/catalog"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// Table is every command. It never changes once it is made.
type Table struct {
	Groups []Group
	byName map[string]*Command
	// words has the first word of every command, and actions the second words that go with one.
	words   []string
	actions map[string][]string
}

// NewTable indexes groups of commands. Help lists them in this order.
func NewTable(groups ...Group) *Table {
	t := &Table{Groups: groups, byName: map[string]*Command{}, actions: map[string][]string{}}
	for _, group := range groups {
		for _, c := range group.Commands {
			t.add(&c)
		}
	}
	return t
}

func (t *Table) add(c *Command) {
	t.byName[c.Name] = c
	for _, alias := range c.Aliases {
		t.byName[alias] = c
	}
	word, action, hasAction := strings.Cut(c.Name, " ")
	if !slices.Contains(t.words, word) {
		t.words = append(t.words, word)
	}
	if !hasAction {
		return
	}
	t.actions[word] = append(t.actions[word], action)
	// The first word alone is a command too. It needs a right only if all its actions need the same one.
	switch alone := t.byName[word]; {
	case alone == nil:
		t.byName[word] = &Command{
			Name:   word,
			Params: []Param{Unlisted(Phrase("ACTION"))},
			Right:  c.Right,
			Run:    askForAction,
		}
	case alone.Right != c.Right:
		alone.Right = arena.Anyone
	}
}

func askForAction(c *Call) (Result, error) {
	actions := c.Table.actions[c.Name]
	refusal := protocol.ErrWhichAction.With("command", c.Name, "actions", strings.Join(actions, ", "))
	if len(c.Words) > 0 {
		if action := NearMiss(c.Words[0], actions); action != "" {
			refusal.Suggestion = c.Name + " " + action
		}
	}
	return Result{}, refusal
}

// Words lists the first word of every command.
func (t *Table) Words() []string { return slices.Clone(t.words) }

// Find takes a command's whole name, as it may be typed. It returns nil if there is none.
func (t *Table) Find(name string) *Command {
	return t.byName[strings.TrimPrefix(typed.Fold(name), "/")]
}

// Cut finds the command that a line begins with, and returns the words after its name.
func (t *Table) Cut(line string) (*Command, []string) {
	words := typed.Words(line)
	if len(words) == 0 {
		return nil, nil
	}
	if len(words) > 1 {
		if c := t.Find(words[0] + " " + AsKeyword(words[1])); c != nil {
			return c, words[2:]
		}
	}
	return t.Find(words[0]), words[1:]
}

// FirstWord is the word with which a line begins, without a slash before it.
func FirstWord(line string) string {
	word, _, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	return word
}

// Complete lists the words that could finish the last word of a line.
func (t *Table) Complete(line string) []string {
	line = strings.TrimPrefix(typed.Fold(strings.TrimLeft(line, " ")), "/")
	candidates, begun := t.Words(), line
	if space := strings.LastIndex(line, " "); space >= 0 {
		c, _ := t.Cut(line[:space])
		if c == nil {
			return nil
		}
		candidates, begun = t.completions(c), line[space+1:]
	}
	return slices.DeleteFunc(candidates, func(word string) bool { return !strings.HasPrefix(word, begun) })
}

// completions lists the fixed words that a command's usage shows, in order.
func (t *Table) completions(c *Command) []string {
	words := slices.Clone(t.actions[c.Name])
	for _, param := range c.Params {
		if !param.unlisted {
			words = append(words, t.fixedWords(param)...)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func (t *Table) fixedWords(param Param) (words []string) {
	for _, form := range param.forms {
		switch form.kind {
		case keywordKind:
			words = append(words, form.name)
		case flagKind:
			words = append(words, "--"+form.name)
		case levelKind:
			words = append(words, LevelNames()...)
		case languageKind:
			words = append(words, catalog.Tags()...)
		case commandKind:
			words = append(words, t.words...)
			for _, group := range t.Groups {
				if group.Topic != protocol.TopicPlayers {
					words = append(words, string(group.Topic))
				}
			}
		}
	}
	return words
}
