package server

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	anyImport       = regexp.MustCompile(`(?:from |import |import\()"(\.[^"]+)"`)
	importStatement = regexp.MustCompile(`(?m)^import [^"]*"([^"]+)";`)
)

// pageImports gives, for each of the page's modules, the files that a pattern finds in it.
func pageImports(t *testing.T, pattern *regexp.Regexp) map[string][]string {
	modules, err := fs.Glob(webFiles, "web/*/*.js")
	require.NoError(t, err)
	imports := map[string][]string{}
	for _, module := range modules {
		source, err := webFiles.ReadFile(module)
		require.NoError(t, err)
		for _, match := range pattern.FindAllStringSubmatch(string(source), -1) {
			imports[module] = append(imports[module], path.Join(path.Dir(module), match[1]))
		}
	}
	require.NotEmpty(t, imports)
	return imports
}

func TestAFolderOfThePageImportsOnlyFromItselfAndShared(t *testing.T) {
	for module, imported := range pageImports(t, anyImport) {
		for _, file := range imported {
			assert.Contains(t, []string{path.Dir(module), "web/shared"}, path.Dir(file), "%s imports %s", module, file)
		}
	}
}

// An import of types alone is a comment, and makes no circle.
func TestThePagesImportsHaveNoCircle(t *testing.T) {
	imports := pageImports(t, importStatement)
	checked := map[string]bool{}
	var follow func(module string, importers []string)
	follow = func(module string, importers []string) {
		chain := append(slices.Clone(importers), module)
		require.NotContains(t, importers, module, "a circle: %s", strings.Join(chain, " imports "))
		if checked[module] {
			return
		}
		for _, file := range imports[module] {
			follow(file, chain)
		}
		checked[module] = true
	}
	for module := range imports {
		follow(module, nil)
	}
}
