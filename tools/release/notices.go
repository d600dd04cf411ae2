package main

import (
	"bytes"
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

// packageLine has go list print a package's library, which is a module or Go itself, that library's
// folder, and its own. It prints nothing for our packages.
const packageLine = "{{if .Standard}}Go\t{{context.GOROOT}}\t{{.Dir}}" +
	"{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"

// licenceNotices joins the notices of all that is compiled into the binary. A library with none is an error.
func licenceNotices(target platform) ([]byte, error) {
	listed, err := target.goCommand("list", "-race=false", "-deps", "-f", packageLine, ".")
	if err != nil {
		return nil, err
	}
	byHeading := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		library, root, folder := fields[0], fields[1], fields[2]
		paths, err := noticeFiles(root, folder)
		if err != nil {
			return nil, err
		}
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", library, root)
		}
		for _, path := range paths {
			byHeading[library+": "+filepath.ToSlash(path[len(root)+1:])] = path
		}
	}
	rule := strings.Repeat("=", 80)
	text := bytes.NewBufferString("HighLow contains the following software, under these licences.\n")
	for _, heading := range slices.Sorted(maps.Keys(byHeading)) {
		notice, err := os.ReadFile(byHeading[heading])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(text, "\n%s\n%s\n%[1]s\n\n%[3]s", rule, heading, notice)
	}
	return text.Bytes(), nil
}

// noticeFiles looks in a package's folder, which may have a licence of its own, and in all above it up to root.
func noticeFiles(root, folder string) (paths []string, err error) {
	for ; strings.HasPrefix(folder, root); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := entry.Name()
			if !entry.IsDir() && filepath.Ext(name) != ".go" && noticeName.MatchString(name) {
				paths = append(paths, filepath.Join(folder, name))
			}
		}
	}
	return paths, nil
}
