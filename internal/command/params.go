package command

import (
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/protocol"
)

// Param is one place after a command's name, with the forms that it may take.
type Param struct {
	forms []Form
	// missing is the refusal for leaving it out. It is empty for one that is optional.
	missing  protocol.Reason
	unlisted bool
}

// Required declares a Param, and the refusal for leaving it out.
func Required(missing protocol.Reason, forms ...Form) Param {
	return Param{forms: forms, missing: missing}
}

// Optional declares a Param that may be left out.
func Optional(forms ...Form) Param { return Param{forms: forms} }

// Unlisted declares a Param that works, and is left out of usage and completion to keep those short.
func Unlisted(forms ...Form) Param { return Param{forms: forms, unlisted: true} }

// Form is a kind of argument, with its name in the usage.
type Form struct {
	kind kind
	name string
	// value names what follows a flag, if anything does.
	value string
}

type kind int

const (
	keywordKind kind = iota
	fillerKind
	flagKind
	levelKind
	numberKind
	codeKind
	commandKind
	languageKind
	phraseKind
	textKind
)

// Forms that many commands take.
var (
	// Level sets Args.Level.
	Level = Form{kind: levelKind, name: "LEVEL"}
	// Code is a contest's or a class's. If the command's Right needs one of those, this says which.
	Code = Form{kind: codeKind, name: "CODE"}
	// CommandName is a Phrase that is completed with commands and topics of help.
	CommandName = Form{kind: commandKind, name: "COMMAND"}
	// Language is a Phrase that is completed with the tags of languages.
	Language = Form{kind: languageKind, name: "LANGUAGE"}
	Time     = Phrase("TIME")
	Name     = Text("NAME")
	NewName  = Text("NEW-NAME")
	Title    = Text("TITLE")
)

// Keyword is a fixed word, for Args.Has and Args.Choice.
func Keyword(word string) Form { return Form{kind: keywordKind, name: word} }

// Filler is a word that is skipped, such as "round" in "void round 2".
func Filler(word string) Form { return Form{kind: fillerKind, name: word} }

// Switch is a flag with no value, such as --bots.
func Switch(name string) Form { return Form{kind: flagKind, name: name} }

// Flag is a flag whose value runs up to the next flag.
func Flag(name, value string) Form { return Form{kind: flagKind, name: name, value: value} }

// Number adds to Args.Numbers.
func Number(name string) Form { return Form{kind: numberKind, name: name} }

// Phrase leaves in Args.Words whatever fits no other form.
func Phrase(name string) Form { return Form{kind: phraseKind, name: name} }

// Text is a Phrase that a person chose, such as a name. It may hold any word, so the
// other forms are looked for only before it or after it, as they are declared.
func Text(name string) Form { return Form{kind: textKind, name: name} }

func (p Param) usage() string {
	var names []string
	for _, form := range p.forms {
		names = append(names, form.usage())
	}
	if p.missing == "" {
		return "[" + strings.Join(names, "|") + "]"
	}
	return strings.Join(names, "|")
}

func (f Form) usage() string {
	if f.kind == flagKind {
		return strings.TrimSpace("--" + f.name + " " + f.value)
	}
	return f.name
}

// takes reports whether the Param has a form of one of some kinds.
func (p Param) takes(kinds ...kind) bool {
	return slices.ContainsFunc(p.forms, func(form Form) bool { return slices.Contains(kinds, form.kind) })
}

// takesWords reports whether what is given for the Param may be in Args.Words.
func (p Param) takesWords() bool {
	return p.takes(codeKind, commandKind, languageKind, phraseKind, textKind)
}

// params is the Params of a command, or some of them.
type params []Param

func (all params) take(kinds ...kind) bool {
	return slices.ContainsFunc(all, func(param Param) bool { return param.takes(kinds...) })
}

// find looks for a keyword, a filler or a flag.
func (all params) find(kind kind, name string) (Form, bool) {
	for _, param := range all {
		for _, form := range param.forms {
			if form.kind == kind && form.name == name {
				return form, true
			}
		}
	}
	return Form{}, false
}

// LevelNames lists the levels in menu order.
func LevelNames() []string {
	var names []string
	for _, level := range game.Levels() {
		names = append(names, level.Name)
	}
	return names
}
