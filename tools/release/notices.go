package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticeName matches the files that a licence asks to be passed on.
var noticeName = regexp.MustCompile(`^(?i)(licen[cs]e|copying|copyright|notice|patents|authors)\b|-LICENSE$`)

// library is a module in the binary, or Go itself.
type library struct{ name, root string }

// licenceNotices joins the notices of all that is compiled into the binary. A library with none is an error.
func licenceNotices(target platform) ([]byte, error) {
	folders, err := libraryFolders(target)
	if err != nil {
		return nil, err
	}
	byName := func(a, b library) int { return strings.Compare(a.name, b.name) }
	rule := strings.Repeat("=", 80)
	text := bytes.NewBufferString("HighLow contains the following software, under these licences.\n")
	for _, lib := range slices.SortedFunc(maps.Keys(folders), byName) {
		files, err := noticeFiles(lib.root, folders[lib])
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", lib.name, lib.root)
		}
		for _, file := range files {
			notice, err := os.ReadFile(filepath.Join(lib.root, file))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n%s\n%s: %s\n%[1]s\n\n%[4]s", rule, lib.name, filepath.ToSlash(file), notice)
		}
	}
	return text.Bytes(), nil
}

// libraryFolders gives each library's compiled packages, as folders relative to its root.
func libraryFolders(target platform) (map[library][]string, error) {
	listed, err := target.goCommand("list", "-race=false", "-deps", "-json=Dir,Root,Standard,Module", ".")
	if err != nil {
		return nil, err
	}
	folders := map[library][]string{}
	for packages := json.NewDecoder(bytes.NewReader(listed)); packages.More(); {
		var pkg struct {
			Dir, Root string
			Standard  bool
			Module    struct {
				Path, Version, Dir string
				Main               bool
			}
		}
		if err := packages.Decode(&pkg); err != nil {
			return nil, err
		}
		if pkg.Module.Main {
			continue
		}
		lib := library{pkg.Module.Path + " " + pkg.Module.Version, pkg.Module.Dir}
		if pkg.Standard {
			lib = library{"Go", pkg.Root}
		}
		folder, err := filepath.Rel(lib.root, pkg.Dir)
		if err != nil {
			return nil, err
		}
		folders[lib] = append(folders[lib], folder)
	}
	return folders, nil
}

// noticeFiles looks in the folders and all above them up to root, since a package may have a licence of its own.
func noticeFiles(root string, folders []string) ([]string, error) {
	var files []string
	searched := map[string]bool{}
	for _, folder := range folders {
		for ; !searched[folder]; folder = filepath.Dir(folder) {
			searched[folder] = true
			entries, err := os.ReadDir(filepath.Join(root, folder))
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				name := entry.Name()
				if !entry.IsDir() && filepath.Ext(name) != ".go" && noticeName.MatchString(name) {
					files = append(files, filepath.Join(folder, name))
				}
			}
		}
	}
	slices.Sort(files)
	return files, nil
}
