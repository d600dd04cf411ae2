package build

import (
	"archive/zip"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// madeByTools are the folders and files of editors and build tools, which hold nothing of the student's.
var madeByTools = []string{
	"__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv", "module-info.java",
}

// mangledEnding is what downloading or a text editor adds: game.py.txt, Game.java (1), game.c-2.
var mangledEnding = regexp.MustCompile(`(?i)(\.(?:c|cpp|cc|java|py))(?:\.txt|[ _-]*\(?\d+\)?|\s+)+$`)

// item is a file that has not been read yet. Its name is relative, with slashes.
type item struct {
	name string
	open func() (io.ReadCloser, error)
}

func (i item) mendedName() string { return mangledEnding.ReplaceAllString(i.name, "$1") }
func (i item) kind() kind         { return kinds[strings.ToLower(path.Ext(i.mendedName()))] }

func holds(items []item, wanted ...kind) bool {
	return slices.ContainsFunc(items, func(i item) bool { return slices.Contains(wanted, i.kind()) })
}

func leftOut(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains(madeByTools, name)
}

// list passes use the files of a folder, of a zip file, or the one file at a location.
func list(location string, use func([]item) error) error {
	info, err := os.Stat(location)
	single := item{filepath.Base(location), func() (io.ReadCloser, error) { return os.Open(location) }}
	switch {
	case err != nil:
		return err
	case info.IsDir():
		items, err := listFolder(os.DirFS(location))
		if err != nil {
			return err
		}
		return use(items)
	case !info.Mode().IsRegular():
		return use(nil)
	case single.kind() != packed:
		return use([]item{single})
	}
	archive, err := zip.OpenReader(location)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	return use(listZip(&archive.Reader, ""))
}

// listFolder follows no links, which might lead out of the submission.
func listFolder(folder fs.FS) (items []item, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case leftOut(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !leftOut(entry.Name()) && entry.Type().IsRegular():
			items = append(items, item{name, func() (io.ReadCloser, error) { return folder.Open(name) }})
		}
		return checkPath(name)
	})
	return items, err
}

// listZip does not use the archive as an fs.FS, which takes memory by the square of a path's depth.
func listZip(archive *zip.Reader, folder string) (items []item) {
	for _, f := range archive.File {
		name := strings.ReplaceAll(f.Name, `\`, "/")
		if !utf8.ValidString(name) {
			name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's own encoding
		}
		isFile := f.Mode().IsRegular() && !strings.HasSuffix(name, "/")
		name = path.Clean("/" + name)[1:] // so that it cannot lead out
		if isFile && !slices.ContainsFunc(strings.Split(name, "/"), leftOut) {
			items = append(items, item{path.Join(folder, name), f.Open})
		}
	}
	return items
}

// Students names each student's file or folder in a class's zip file. It returns none for anything else.
//
// A zip file is a class's if Moodle has named its folders, or if at least two things at its top hold work,
// and are not the parts of one program.
func Students(location string) (students []string) {
	if info, err := os.Stat(location); err != nil || info.IsDir() {
		return nil
	}
	_ = list(location, func(items []item) error { // what cannot be listed is one submission, whose report says why
		parts, names := byTopName(items)
		var withSource, withOtherWork int
		for _, part := range parts {
			if holds(part, sourceKinds...) {
				withSource++
			} else if holds(part, packed, notebook) {
				withOtherWork++
			}
		}
		if len(names) < 2 || len(names) > mostFiles {
			return nil
		}
		isClass := strings.Contains(path.Base(names[0]), "_assignsubmission_")
		if !isClass && withSource+withOtherWork > 1 {
			_, _, err := readProgram(items)
			isClass = err != nil || withOtherWork > 0
		}
		if isClass {
			students = names
		}
		return nil
	})
	return students
}

// byTopName groups items by the file or folder that they are in, below the folder that holds them all.
// Loose data files, such as a school system's receipts, are nobody's.
func byTopName(items []item) (parts map[string][]item, names []string) {
	var paths []string
	for _, i := range items {
		paths = append(paths, i.name)
	}
	top := CommonFolder(paths)
	parts = map[string][]item{}
	for _, i := range items {
		name, _, inFolder := strings.Cut(i.name[len(top):], "/")
		if inFolder || i.kind() != data {
			parts[top+name] = append(parts[top+name], i)
		}
	}
	return parts, slices.Sorted(maps.Keys(parts))
}

// CommonFolder is the start that some paths share, up to and with its last separator.
func CommonFolder(paths []string) string {
	if len(paths) == 0 {
		return ""
	}
	first, last, shared := slices.Min(paths), slices.Max(paths), 0
	for shared < len(first) && first[shared] == last[shared] {
		shared++
	}
	return first[:strings.LastIndexAny(first[:shared], `/\`)+1]
}
