package build

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"highlow/internal/check/terminal"
)

var (
	commentOrString = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	mainFunction    = regexp.MustCompile(`(^|[^.\w])main\s*\(`)
	importLine      = regexp.MustCompile(`(?m)^\s*(from|import)\s.*`)
	word            = regexp.MustCompile(`[\pL\w]+`)
	// takesPart is in a file that reads input, or that leaves the work to another file.
	takesPart = regexp.MustCompile(`System\.in|scanf|cin\b|fgets|input\s*\(|\bnew\s|#include\s*"|\bimport\s`)
)

// code is the source of a C, C++ or Java file without its comments and strings.
func (f file) code() string { return commentOrString.ReplaceAllString(f.text, " ") }

// markStarts marks the files that have a main, and the Python files that no other imports. An importer stands
// beside or above a module, or names its folder, so classmates' files are not taken for each other's modules.
func markStarts(files []file) {
	importers := map[string][]string{}
	for _, f := range keep(files, func(f file) bool { return f.kind == python }) {
		words := word.FindAllString(strings.Join(importLine.FindAllString(f.text, -1), " "), -1)
		slices.Sort(words)
		for _, module := range slices.Compact(words) {
			importers[module] = append(importers[module], f.name)
		}
	}
	for i, f := range files {
		module := strings.TrimSuffix(path.Base(f.name), path.Ext(f.name))
		imports := func(importer string) bool {
			folder, _ := path.Split(importer)
			namesFolder := slices.Contains(importers[path.Base(path.Dir(f.name))], importer)
			return importer != f.name && (strings.HasPrefix(f.name, folder) || namesFolder)
		}
		if f.kind == python {
			files[i].starts = module != "__init__" && !slices.ContainsFunc(importers[module], imports)
		} else {
			files[i].starts = f.kind != data && mainFunction.MatchString(f.code())
		}
	}
}

// entryOf finds the file in which the program starts. It never guesses between two programs.
func entryOf(files []file) (file, error) {
	candidates := keep(files, func(f file) bool { return f.starts })
	if len(candidates) > 1 {
		playing := keep(candidates, func(f file) bool { return takesPart.MatchString(f.text) })
		if len(playing) > 0 {
			candidates = playing
		}
	}
	switch len(candidates) {
	case 0:
		return file{}, unknown("check.builds.no_program")
	case 1:
		return candidates[0], nil
	}
	const mostNamed = 5
	var names []string
	for _, f := range candidates[:min(len(candidates), mostNamed)] {
		names = append(names, f.name)
	}
	return file{}, unknown("check.builds.several", "names", terminal.Printable(strings.Join(names, ", ")))
}

// helpers are the source files in some languages that are no programs themselves.
func (w *workshop) helpers(languages ...kind) []file {
	return keep(w.files, func(f file) bool { return slices.Contains(languages, f.kind) && !f.starts })
}

func keep[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !wanted(one) })
}
