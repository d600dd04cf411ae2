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

var anyImport = regexp.MustCompile(`(?:from |import |import\()"(\.[^"]+)"`)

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

func TestEveryFileIsPartOfAPageAndNamesNoAddressWithoutAVersion(t *testing.T) {
	var modules []string
	var styles string
	for _, route := range routes {
		modules = append(modules, route.page.modules()...)
		styles += string(route.page.styles())
	}
	files, err := fs.Glob(webFiles, "web/*/*")
	require.NoError(t, err)
	for _, file := range files {
		name := strings.TrimPrefix(file, "web/")
		content := string(webFile(name))
		assert.NotContains(t, content, "/static/", "%s: use an address relative to import.meta.url", name)
		if path.Ext(name) == ".css" {
			assert.True(t, strings.Contains(styles, content), "%s is in no page: is it in styles.css?", name)
		} else {
			assert.Contains(t, modules, name, "a module's sentences are found only through import statements")
		}
	}
}
