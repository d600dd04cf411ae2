package build

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	commentOrString = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	mainFunction    = regexp.MustCompile(`(^|[^.\w])main\s*\(`)
	// takesPart is in a file that reads input, or that leaves the work to another file.
	takesPart = regexp.MustCompile(`System\.in|scanf|cin\b|fgets|input\s*\(|\bnew\s|#include\s*"|\bimport\s`)
)

// code is the source of a C, C++ or Java file without its comments and strings.
func (f file) code() string { return commentOrString.ReplaceAllString(f.text, " ") }

// starts reports whether a program can start in a file: it has a main, or is Python that no other file imports.
func (f file) starts(all []file) bool {
	switch f.language {
	case data:
		return false
	case python:
		module := strings.ToValidUTF8(strings.TrimSuffix(path.Base(f.name), path.Ext(f.name)), "")
		imported := regexp.MustCompile(`(?m)^\s*(from|import)\s.*\b` + regexp.QuoteMeta(module) + `\b`)
		imports := func(other file) bool { return other.name != f.name && imported.MatchString(other.text) }
		return module != "__init__" && !slices.ContainsFunc(all, imports)
	}
	return mainFunction.MatchString(f.code())
}

// entryOf finds the file in which the program starts. It never guesses between two programs.
func entryOf(files []file) (file, error) {
	candidates := keep(files, func(f file) bool { return f.starts(files) })
	if len(candidates) > 1 {
		playing := keep(candidates, func(f file) bool { return takesPart.MatchString(f.text) })
		if len(playing) > 0 {
			candidates = playing
		}
	}
	switch len(candidates) {
	case 0:
		return file{}, &Error{Cause: NoProgram}
	case 1:
		return candidates[0], nil
	}
	const mostNamed = 5
	var names []string
	for _, f := range candidates[:min(len(candidates), mostNamed)] {
		names = append(names, f.name)
	}
	return file{}, &Error{Cause: SeveralPrograms, Detail: strings.Join(names, ", ")}
}

// helpers are the source files in some languages that are no programs themselves.
func (w *workshop) helpers(languages ...language) []file {
	return keep(w.files, func(f file) bool { return slices.Contains(languages, f.language) && !f.starts(w.files) })
}

func keep(files []file, wanted func(file) bool) []file {
	return slices.DeleteFunc(slices.Clone(files), func(f file) bool { return !wanted(f) })
}
