package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// No linter has this rule whole: gocritic's initClause allows assignments.
func TestNoStatementHidesInAnIfOrSwitchHeader(t *testing.T) {
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return filepath.SkipDir
		case filepath.Ext(path) == ".go":
			for _, position := range hiddenStatements(t, path, nil) {
				t.Errorf("%s: a header may only declare, with :=. Give this statement a line of its own", position)
			}
		}
		return nil
	})
	require.NoError(t, err)
}

func TestHiddenStatementsAreToldFromDeclarations(t *testing.T) {
	for statement, hidden := range map[string]int{
		"if err := f(); err != nil {}":     0,
		"switch n := f(); n {}":            0,
		"switch v := x.(type) {}":          0,
		"if err = f(); err != nil {}":      1,
		"if f(); done {}":                  1,
		"if a {} else if n++; n > 1 {}":    1,
		"switch n += 2; n {}":              1,
		"switch x = f(); v := x.(type) {}": 1,
	} {
		assert.Len(t, hiddenStatements(t, "example.go", "package p; func _() { "+statement+" }"), hidden, statement)
	}
}

// hiddenStatements reads the file at path if source is nil.
func hiddenStatements(t *testing.T, path string, source any) (found []token.Position) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	require.NoError(t, err)
	for node := range ast.Preorder(file) {
		var header ast.Stmt
		switch statement := node.(type) {
		case *ast.IfStmt:
			header = statement.Init
		case *ast.SwitchStmt:
			header = statement.Init
		case *ast.TypeSwitchStmt:
			header = statement.Init
		}
		assignment, assigns := header.(*ast.AssignStmt)
		declares := assigns && assignment.Tok == token.DEFINE
		if header != nil && !declares {
			found = append(found, files.Position(header.Pos()))
		}
	}
	return found
}
