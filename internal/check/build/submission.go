package build

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The most that a submission may hold, not counting what is left out of the copy.
const (
	mostFiles = 500
	mostBytes = 10 << 20
	// mostZipped is for the zip files inside it, which are opened in memory.
	mostZipped  = 50 << 20
	deepestPath = 20
	longestPath = 400
)

// kind is what a file is, by its ending.
type kind int

const (
	other kind = iota
	notebook
	packed
	// The kinds from data on are copied.
	data
	c
	cpp
	java
	python
)

var (
	kinds = map[string]kind{
		".c": c, ".cpp": cpp, ".cc": cpp, ".cxx": cpp, ".c++": cpp, ".java": java, ".py": python,
		".h": data, ".hpp": data, ".txt": data, ".json": data, ".csv": data, ".dat": data, ".properties": data,
		".ipynb": notebook, ".zip": packed,
	}
	sourceKinds = []kind{c, cpp, java, python}
	cppOnly     = regexp.MustCompile(`#\s*include\s*<(iostream|cstdio|cstdlib|bits/stdc\+\+\.h)>`)
)

// file is one file of a submission. Its name is relative, with slashes.
type file struct {
	name, text string
	kind       kind
	// starts is set if a program can start in it.
	starts bool
}

// readSubmission reads what is at a location, or one student's part of it.
func readSubmission(location, student string) (files []file, entry file, err error) {
	err = list(location, func(items []item) error {
		if student != "" {
			parts, _ := byTopName(items)
			items = parts[student]
			for i := range items {
				items[i].name = items[i].name[strings.LastIndex(student, "/")+1:]
			}
		}
		files, entry, err = readProgram(items)
		return err
	})
	return files, entry, err
}

// readProgram also finds the file in which the program starts.
func readProgram(items []item) (files []file, entry file, err error) {
	items, err = unpack(items)
	if err != nil {
		return nil, file{}, err
	}
	if !holds(items, sourceKinds...) && holds(items, notebook) {
		return nil, file{}, unknown("check.builds.notebook")
	}
	room := mostBytes
	for _, i := range keep(items, func(i item) bool { return i.kind() >= data }) {
		text, err := i.read(&room, unicode.BOMOverride(transform.Nop))
		if err != nil {
			return nil, file{}, err
		}
		if room < 0 || len(files) == mostFiles {
			return nil, file{}, unknown("check.builds.too_large", "files", mostFiles, "megabytes", mostBytes>>20)
		}
		f := file{name: i.mendedName(), text: string(text), kind: i.kind()}
		if f.kind == c && cppOnly.Match(text) {
			f.kind = cpp
		}
		files = append(files, f)
	}
	markStarts(files)
	entry, err = entryOf(files)
	return files, entry, err
}

// unpack opens the zip files of a submission that has no source outside them.
func unpack(items []item) ([]item, error) {
	room := mostZipped
	for !holds(items, sourceKinds...) && holds(items, packed) {
		zips := keep(items, func(i item) bool { return i.kind() == packed })
		items = keep(items, func(i item) bool { return i.kind() != packed })
		for _, i := range zips {
			content, err := i.read(&room, transform.Nop)
			if err != nil {
				return nil, err
			}
			if room < 0 {
				return nil, unknown("check.builds.zip_too_large", "megabytes", mostZipped>>20)
			}
			archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
			if err != nil {
				return nil, err
			}
			items = append(items, listZip(archive, strings.TrimSuffix(i.name, path.Ext(i.name)))...)
		}
	}
	return items, nil
}

// read takes the size of what it reads from room, and stops once that is below zero.
func (i item) read(room *int, decoder transform.Transformer) ([]byte, error) {
	if err := checkPath(i.name); err != nil {
		return nil, err
	}
	source, err := i.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = source.Close() }()
	content, err := io.ReadAll(io.LimitReader(transform.NewReader(source, decoder), int64(*room+1)))
	*room -= len(content)
	return content, err
}

func checkPath(name string) error {
	if len(name) > longestPath || strings.Count(name, "/") > deepestPath {
		return unknown("check.builds.too_deep", "folders", deepestPath, "bytes", longestPath)
	}
	return nil
}
