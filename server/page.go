package server

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"highlow/internal/catalog"
)

//go:embed web
var webFiles embed.FS

// webFile is a file of the page, or nil.
func webFile(name string) []byte {
	content, _ := webFiles.ReadFile("web/" + name)
	return content
}

// webVersion changes with any file or sentence of the page. It is part of each file's address, so a browser
// can keep a file for ever, and the files that a page loads are all of one version.
var webVersion = sync.OnceValue(func() string {
	sum := sha256.New()
	_ = fs.WalkDir(webFiles, "web", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := webFiles.ReadFile(name) // a folder has none
		sum.Write([]byte(name))
		sum.Write(content)
		return nil
	})
	for _, spoken := range catalog.Languages() {
		sum.Write(spoken.JSON(everySentence))
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
})

func everySentence(string) bool { return true }

// page is one of the web's pages, named by the module that starts it, less its ".js". The modules, styles
// and sentences that it needs all follow from that module's source.
type page string

var (
	importStatement = regexp.MustCompile(`(?m)^import [^"]*"([^"]+)";`)
	styleImport     = regexp.MustCompile(`@import "([^"]+)";`)
	// sentenceKey finds a key of the catalogue, or the start of one that a template literal completes.
	sentenceKey = regexp.MustCompile("[\"`]([a-z_]+\\.[^\"`$\n]*)")
)

// matches gives the first group of each match in a file.
func matches(pattern *regexp.Regexp, file string) (found []string) {
	for _, match := range pattern.FindAllSubmatch(webFile(file), -1) {
		found = append(found, string(match[1]))
	}
	return found
}

// modules are the page's own and all that it imports, however indirectly. Each comes after its imports.
func (p page) modules() []string { return appendModule(nil, string(p)+".js") }

// appendModule relies on imports having no circle, which a test checks.
func appendModule(modules []string, module string) []string {
	if slices.Contains(modules, module) {
		return modules
	}
	for _, relative := range matches(importStatement, module) {
		modules = appendModule(modules, path.Join(path.Dir(module), relative))
	}
	return append(modules, module)
}

// styles are the sheets of styles.css that the page needs, as one. A sheet that is named like a module
// goes with that module. Any other is for its own folder, or for every page if it is shared.
func (p page) styles() (joined []byte) {
	modules := p.modules()
	for _, sheet := range matches(styleImport, "styles.css") {
		module, folder := strings.TrimSuffix(sheet, ".css")+".js", path.Dir(sheet)
		inReach := folder == "shared" || folder == path.Dir(string(p))
		if slices.Contains(modules, module) || inReach && webFile(module) == nil {
			joined = append(joined, webFile(sheet)...)
		}
	}
	return joined
}

// sentences are those that the page's modules name, with their plural forms.
func (p page) sentences(spoken *catalog.Language) []byte {
	var named []string
	for _, module := range p.modules() {
		named = append(named, matches(sentenceKey, module)...)
	}
	return spoken.JSON(func(key string) bool {
		return slices.ContainsFunc(named, func(start string) bool { return strings.HasPrefix(key, start) })
	})
}

// document is the HTML that the page's modules fill. It names them all, so that they load side by side.
func (p page) document(spoken *catalog.Language) []byte {
	var html bytes.Buffer
	_ = template.Must(template.ParseFS(webFiles, "web/index.html")).Execute(&html, struct {
		*catalog.Language
		Page    page
		Version string
		Modules []string
	}{spoken, p, webVersion(), p.modules()})
	return html.Bytes()
}
