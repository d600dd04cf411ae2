package server

import (
	"cmp"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/language"

	"highlow/internal/catalog"
	"highlow/internal/identity"
)

// routes give the page for the first part of an address, and whether a code may follow.
var routes = map[string]struct {
	page      page
	takesCode bool
}{
	"":      {"playing/play", false},
	"join":  {"playing/play", true},
	"host":  {"hosting/host", true},
	"class": {"classes/classes", true},
	"mod":   {"moderation/mod", false},
	"top":   {"walls/top", false},
	"c":     {"walls/projector", true},
}

// contentTypes are by extension. The system's own table may be wrong, as Windows' often is about scripts.
var contentTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".json": "application/json", ".svg": "image/svg+xml",
}

// serveDocument takes an address as people type it: in any letter case, with a slash at its end, or as a bare code.
func (s *Server) serveDocument(w http.ResponseWriter, r *http.Request) {
	first, code, _ := strings.Cut(strings.Trim(r.URL.Path, "/"), "/")
	route, known := routes[strings.ToLower(first)]
	switch {
	case known && (code == "" || route.takesCode && !strings.Contains(code, "/")):
		spoken := s.requestedLanguage(r)
		w.Header().Set("Content-Security-Policy", s.contentSecurityPolicy(r))
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Vary", "Accept-Language")
		serveAsset(w, r, string(route.page)+".html "+spoken.Tag(), "text/html; charset=utf-8",
			func() []byte { return route.page.document(spoken) })
	case code == "" && (identity.IsContestCode(first) || identity.IsClassCode(first)):
		join := url.URL{Path: "/join/" + identity.PlainCode(first), RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, join.String(), http.StatusFound)
	default:
		http.NotFound(w, r)
	}
}

// serveStatic serves this version's files, and no other's. A page whose document came from another version
// therefore fails to load, and main.js loads it again.
func (s *Server) serveStatic(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	contentType := contentTypes[path.Ext(name)]
	key, build := s.findStatic(r, name)
	switch {
	case r.PathValue("version") == webVersion() && build != nil && contentType != "":
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		serveAsset(w, r, key, contentType, build)
	case name == "main.js":
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, "setTimeout(() => location.reload(), 1000);\n")
	default:
		http.NotFound(w, r)
	}
}

// findStatic gives a file's key and how to build it, or nil. Beside each page's module lie its styles, as
// NAME.all.css, and its sentences, as NAME.json.
func (s *Server) findStatic(r *http.Request, name string) (key string, build func() []byte) {
	for _, route := range routes {
		switch name {
		case string(route.page) + ".all.css":
			return name, route.page.styles
		case string(route.page) + ".json":
			spoken := s.requestedLanguage(r)
			return name + " " + spoken.Tag(), func() []byte { return route.page.sentences(spoken) }
		}
	}
	if content := webFile(name); content != nil {
		return name, func() []byte { return content }
	}
	return "", nil
}

// serveMessages gives the whole catalogue.
func (s *Server) serveMessages(w http.ResponseWriter, r *http.Request) {
	spoken := s.requestedLanguage(r)
	w.Header().Set("Vary", "Accept-Language")
	serveAsset(w, r, "messages "+spoken.Tag(), "application/json", func() []byte { return spoken.JSON(everySentence) })
}

// requestedLanguage is the first that we have of those named by ?language=TAG and then by the browser, or
// else the server's.
func (s *Server) requestedLanguage(r *http.Request) *catalog.Language {
	wanted := r.URL.Query()["language"]
	accepted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range accepted {
		wanted = append(wanted, tag.String())
	}
	for _, tag := range wanted {
		if found, ok := catalog.Nearest(tag); ok {
			return found
		}
	}
	return cmp.Or(s.config.Sessions.Language, catalog.English())
}
