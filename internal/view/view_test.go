package view

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestEverythingInTheProtocolHasWords reads the source, so that nothing can be left off a list.
func TestEverythingInTheProtocolHasWords(t *testing.T) {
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
	assert.ElementsMatch(t, declared["Reason"], keys(reasons))
	assert.ElementsMatch(t, declared["Note"], keys(notes))
	var worded []string
	for goType := range wordings {
		worded = append(worded, goType.Name())
	}
	require.NotEmpty(t, declared["Reply"])
	assert.Subset(t, worded, declared["Reply"])
}

func keys[K ~string](phrases map[K]string) (keys []string) {
	for _, key := range slices.Collect(maps.Keys(phrases)) {
		keys = append(keys, string(key))
	}
	return keys
}
