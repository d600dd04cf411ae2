package view

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/protocol"
)

// everyReply has one of each kind. The page's types are generated from it.
var everyReply = []protocol.Reply{
	protocol.Sequence{}, protocol.Notice{}, protocol.Error{}, protocol.Bye{}, protocol.Nothing{}, protocol.Help{},
	protocol.Ready{}, protocol.Welcome{}, protocol.NewCode{}, protocol.Renamed{}, protocol.Menu{}, protocol.Game{},
	protocol.Verdict{}, protocol.Hint{}, protocol.GaveUp{}, protocol.Board{}, protocol.Boards{}, protocol.Review{},
	protocol.Theory{},
	protocol.PuzzleTheory{}, protocol.Daily{}, protocol.Stats{}, protocol.Reverse{}, protocol.Objection{},
	protocol.Dance{},
	protocol.Race{},
	protocol.Joined{}, protocol.Ask{}, protocol.MoreTime{}, protocol.RoundOver{}, protocol.Results{},
	protocol.Over{}, protocol.Projected{}, protocol.Hosted{}, protocol.Done{}, protocol.RoundClosed{},
	protocol.Finished{}, protocol.Who{}, protocol.Contests{}, protocol.Report{}, protocol.Export{},
	protocol.Class{}, protocol.Classes{}, protocol.Preview{}, protocol.Cards{}, protocol.Roster{},
	protocol.Assigned{}, protocol.Homework{}, protocol.ClassReport{}, protocol.StudentReport{}, protocol.Names{},
	protocol.Overview{}, protocol.Log{}, protocol.IssuedCode{},
	protocol.Gradebook{}, protocol.MarkSet{}, protocol.TimeSet{}, protocol.DueMoved{}, protocol.ClassRenamed{},
	protocol.TimeUp{}, protocol.LessTime{}, protocol.Sheet{}, protocol.WhichNames{},
	protocol.WhoIs{}, protocol.Seat{}, protocol.StandingsChanged{},
}

// declaredInProtocol reads the source for the values of each type of constant, and the names of the replies.
func declaredInProtocol(t *testing.T) map[string][]string {
	paths, err := filepath.Glob("../protocol/*.go")
	require.NoError(t, err)
	declared := map[string][]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Recv != nil && node.Name.Name == "Type" {
					declared["Reply"] = append(declared["Reply"], node.Recv.List[0].Type.(*ast.Ident).Name)
				}
			case *ast.ValueSpec:
				if kind, named := node.Type.(*ast.Ident); named && len(node.Values) == 1 {
					value, _ := strconv.Unquote(node.Values[0].(*ast.BasicLit).Value)
					declared[kind.Name] = append(declared[kind.Name], value)
				}
			}
		}
	}
	return declared
}

func TestEveryReplyIsListed(t *testing.T) {
	var listed []string
	for _, reply := range everyReply {
		listed = append(listed, reflect.TypeOf(reply).Name())
	}
	declared := declaredInProtocol(t)["Reply"]
	require.NotEmpty(t, declared)
	assert.Subset(t, listed, declared, "add the new reply to everyReply, and to Screen.render")
}
