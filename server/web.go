package server

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"time"

	"highlow/internal/identity"
	"highlow/internal/protocol"
)

//go:embed web
var webFiles embed.FS

// pages are the first parts of the addresses at which the page is served, and whether a code may follow.
var pages = map[string]bool{
	"": false, "top": false, "mod": false,
	"join": true, "host": true, "class": true, "c": true,
}

// webVersion changes with any file of the page, so that a browser fetches each only once.
var webVersion = sync.OnceValue(func() string {
	sum := sha256.New()
	_ = fs.WalkDir(webFiles, "web", func(path string, _ fs.DirEntry, _ error) error {
		content, _ := webFiles.ReadFile(path) // a folder has none
		sum.Write([]byte(path))
		sum.Write(content)
		return nil
	})
	return fmt.Sprintf(`"%x"`, sum.Sum(nil)[:12])
})

var plainHost = regexp.MustCompile(`^[\w.:-]+$`)

// contentSecurityPolicy names the WebSocket's address, which older Safari does not count as 'self'.
func contentSecurityPolicy(hosts ...string) string {
	sockets := ""
	for _, host := range hosts {
		if plainHost.MatchString(host) {
			sockets += " ws://" + host + " wss://" + host
		}
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'" + sockets +
		"; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}

type clientKey struct{}

func (s *Server) newHTTPServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       15 * time.Second,
		WriteTimeout:      s.timeouts.stall,
		IdleTimeout:       15 * time.Second,
		MaxHeaderBytes:    16 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, clientKey{}, conn)
		},
	}
}

func (s *Server) webHandler() http.Handler {
	var publicHost string
	if public, err := url.Parse(s.config.PublicURL); err == nil {
		publicHost = public.Host
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /", s.servePage)
	routes.HandleFunc("GET /static/{file...}", serveStatic)
	routes.HandleFunc("GET /api/messages", s.serveMessages)
	routes.HandleFunc("GET /api/join", s.serveJoin)
	routes.HandleFunc("GET /api/top/{level}", s.serveBoard)
	routes.HandleFunc("GET /healthz", s.serveHealth)
	routes.HandleFunc("GET /ws", s.serveWebSocket)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.config.Certificate.Automatic && !overTLS(r) {
			http.Redirect(w, r, s.secureURL+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusFound)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy(r.Host, publicHost))
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		routes.ServeHTTP(w, r)
	})
}

// servePage takes an address as people type it: in any letter case, with a slash at its end, or as a bare code.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	page, code, _ := strings.Cut(strings.Trim(r.URL.Path, "/"), "/")
	takesCode, known := pages[strings.ToLower(page)]
	switch {
	case known && (code == "" || takesCode && !strings.Contains(code, "/")):
		s.serveDocument(w, r)
	case code == "" && (identity.IsContestCode(page) || identity.IsClassCode(page)):
		join := url.URL{Path: "/join/" + identity.PlainCode(page), RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, join.String(), http.StatusFound)
	default:
		http.NotFound(w, r)
	}
}

// serveStatic serves the page's files, and never a folder's listing.
func serveStatic(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	if file, err := fs.Stat(webFiles, "web/"+name); err != nil || file.IsDir() {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("ETag", webVersion())
	http.ServeFileFS(w, r, webFiles, "web/"+name)
}

var document = template.Must(template.ParseFS(webFiles, "web/index.html"))

// serveDocument serves the one HTML document, which the page's scripts fill.
func (s *Server) serveDocument(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Vary", "Accept-Language")
	_ = document.Execute(w, s.requestedLanguage(r))
}

// serveJoin gives the other ways in, for a page whose WebSocket is blocked.
func (s *Server) serveJoin(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(protocol.Join{SSH: s.invite.SSH, Telnet: s.invite.Telnet, URL: s.invite.Web})
}

func (s *Server) serveBoard(w http.ResponseWriter, r *http.Request) {
	board, found := s.config.Sessions.Board(r.PathValue("level"))
	w.Header().Set("Content-Type", "application/json")
	if !found {
		w.WriteHeader(http.StatusNotFound)
	}
	_, _ = io.WriteString(w, board)
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	if s.config.Sessions.Arena.Healthy() != nil {
		http.Error(w, "the database is failing", http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}
