package command

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/protocol"
)

var table = NewTable(Group{Commands: []Command{
	{Name: "start", Params: []Param{
		Required(protocol.ErrWhichLevel, Level),
		Optional(Time),
		Optional(Keyword("adversary"), Keyword("random")),
		Unlisted(Keyword("quietly"), Filler("for")),
	}},
	{Name: "class teacher", Params: []Param{Required(protocol.ErrWhichName, Name), Optional(Keyword("undo"))}},
	{Name: "class new", Params: []Param{Optional(Title), Optional(Flag("ask", "QUESTION")), Optional(Switch("bots"))}},
	{Name: "review", Params: []Param{Optional(Number("ROUND")), Optional(Name)}},
	{Name: "end", Aliases: []string{"stop it"}},
}})

func parsed(line string) (*Call, error) {
	found, words := table.Cut(line)
	call := &Call{Command: found, Args: Args{Typed: words}, Table: table}
	if err := call.parse(); err != nil {
		return call, err
	}
	return call, call.checkRequired()
}

func mustParse(t *testing.T, line string) *Call {
	t.Helper()
	call, err := parsed(line)
	require.NoError(t, err, line)
	return call
}

func TestUsageAndCompletionFollowFromTheDeclaration(t *testing.T) {
	assert.Equal(t, "LEVEL [TIME] [adversary|random]", table.Find("start").Usage())
	assert.Equal(t, "[TITLE] [--ask QUESTION] [--bots]", table.Find("class new").Usage())
	assert.Equal(t, "adversary classic easy eggs hard liar medium random", strings.Join(table.Complete("start "), " "))
	assert.Equal(t, []string{"teacher"}, table.Complete("class t"))
	assert.Equal(t, []string{"--ask", "--bots"}, table.Complete("class new Year 8 -"))
	assert.Equal(t, "end", mustParse(t, "STOP it").Name)
}

func TestOptionsComeInAnyOrder(t *testing.T) {
	call := mustParse(t, "start adversary for 2 --Random EASY minutes quietly")
	assert.Equal(t, "easy", call.Level.Name)
	assert.Equal(t, "2 minutes", call.Text())
	assert.Equal(t, "random", call.Choice("adversary", "random"))
	assert.True(t, call.Has("quietly"))
}

func TestANameMayHoldAKeywordOrANumber(t *testing.T) {
	for line, want := range map[string]struct {
		name string
		undo bool
	}{
		"class teacher Undo":          {"Undo", false},
		"class teacher Undo undo":     {"Undo", true},
		"class teacher Ms Undo Smith": {"Ms Undo Smith", false},
	} {
		call := mustParse(t, line)
		assert.Equal(t, want.name, call.Text(), line)
		assert.Equal(t, want.undo, call.Has("undo"), line)
	}
	call := mustParse(t, "review 2 7")
	assert.Equal(t, []int{2}, call.Numbers)
	assert.Equal(t, "7", call.Text())
}

func TestAFlagsValueRunsToTheNextFlagUnlessItIsQuoted(t *testing.T) {
	for _, line := range []string{
		`class new Year 8 --ask Your ID? --bots`,
		`class new —bots --ask "Your ID?" Year 8`,
		`class new Year 8 --bots --ask="Your ID?"`,
	} {
		call := mustParse(t, line)
		assert.Equal(t, "Year 8", call.Text(), line)
		assert.Equal(t, "Your ID?", call.Flag("ask"), line)
		assert.True(t, call.Has("bots"), line)
	}
}

func TestWhatDoesNotFitIsRefused(t *testing.T) {
	for line, want := range map[string]protocol.Reason{
		"start 2m":         protocol.ErrWhichLevel,
		"class teacher":    protocol.ErrWhichName,
		"class new --boat": protocol.ErrUnknownOption,
		"end now":          protocol.ErrTakesNothing,
	} {
		_, err := parsed(line)
		assert.ErrorIs(t, err, want, line)
	}
}
