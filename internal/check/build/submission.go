package build

import (
	"archive/zip"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The most that a submission may hold, not counting what is left out of the copy.
const (
	MostFiles = 500
	MostBytes = 10 << 20
)

type language int

const (
	data language = iota
	c
	cpp
	java
	python
)

// extensions are the kinds of file that are copied.
var extensions = map[string]language{
	".c": c, ".cpp": cpp, ".cc": cpp, ".cxx": cpp, ".c++": cpp, ".java": java, ".py": python,
	".h": data, ".hpp": data, ".txt": data, ".json": data, ".csv": data, ".dat": data, ".properties": data,
}

// madeByTools are the folders and files of editors and build tools, which hold nothing of the student's.
var madeByTools = []string{
	"__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv", "module-info.java",
}

var (
	// mangledEnding is what downloading or a text editor adds: game.py.txt, Game.java (1), game.c-2.
	mangledEnding = regexp.MustCompile(`(?i)(\.(?:c|cpp|cc|java|py))(?:\.txt|[ _-]*\(?\d+\)?|\s+)+$`)
	cppOnly       = regexp.MustCompile(`#\s*include\s*<(iostream|cstdio|cstdlib|bits/stdc\+\+\.h)>`)
)

// file is one file of a submission. Its name is relative, with slashes.
type file struct {
	name, text string
	language   language
}

func readSubmission(location string) ([]file, error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, err
	}
	var r reader
	switch {
	case info.IsDir():
		err = r.addAll(os.DirFS(location))
	case !info.Mode().IsRegular():
	case strings.EqualFold(filepath.Ext(location), ".zip"):
		err = r.addZip(location)
	default:
		err = r.add(filepath.Base(location), func() (fs.File, error) { return os.Open(location) })
	}
	return r.files, err
}

// reader collects a submission's files, within the limits.
type reader struct {
	files []file
	bytes int
}

func (r *reader) addZip(location string) error {
	archive, err := zip.OpenReader(location)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	return r.addAll(archive)
}

// addAll follows no links, which might lead out of the submission.
func (r *reader) addAll(folder fs.FS) error {
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		leftOut := strings.HasPrefix(entry.Name(), ".") || slices.Contains(madeByTools, entry.Name())
		if leftOut && entry.IsDir() {
			return fs.SkipDir
		}
		if leftOut || !entry.Type().IsRegular() {
			return nil
		}
		return r.add(name, func() (fs.File, error) { return folder.Open(name) })
	})
}

func (r *reader) add(name string, open func() (fs.File, error)) error {
	name = mangledEnding.ReplaceAllString(name, "$1")
	language, wanted := extensions[strings.ToLower(path.Ext(name))]
	if !wanted {
		return nil
	}
	source, err := open()
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	decoded := transform.NewReader(source, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, int64(MostBytes-r.bytes+1)))
	if err != nil {
		return err
	}
	if language == c && cppOnly.Match(text) {
		language = cpp
	}
	r.files = append(r.files, file{name: name, text: string(text), language: language})
	r.bytes += len(text)
	if r.bytes > MostBytes || len(r.files) > MostFiles {
		return &Error{Cause: TooLarge}
	}
	return nil
}
