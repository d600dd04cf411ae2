package server

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"regexp"
	"strings"
	"time"

	"highlow/internal/protocol"
)

var plainHost = regexp.MustCompile(`^[\w.:-]+$`)

// contentSecurityPolicy names the WebSocket's address, which older Safari does not count as 'self'.
func (s *Server) contentSecurityPolicy(r *http.Request) string {
	_, publicHost, _ := strings.Cut(s.config.PublicURL, "://")
	sockets := ""
	for _, host := range []string{r.Host, publicHost} {
		if plainHost.MatchString(host) {
			sockets += " ws://" + host + " wss://" + host
		}
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'" + sockets +
		"; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}

// clientKey finds a connection in its context.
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
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", s.serveDocument)
	mux.HandleFunc("GET /static/{version}/{file...}", s.serveStatic)
	mux.HandleFunc("GET /api/messages", s.serveMessages)
	mux.HandleFunc("GET /api/join", s.serveJoin)
	mux.HandleFunc("GET /api/top/{level}", s.serveBoard)
	mux.HandleFunc("GET /healthz", s.serveHealth)
	mux.HandleFunc("GET /ws", s.serveWebSocket)
	if s.config.Starters != nil {
		mux.HandleFunc("GET /examples/{file}", s.serveStarter)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.config.Certificate.Automatic && !overTLS(r) {
			http.Redirect(w, r, s.secureURL+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusFound)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'none'") // the document has its own
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

func (s *Server) serveStarter(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", "attachment")
	http.ServeFileFS(w, r, s.config.Starters, "examples/"+r.PathValue("file"))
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
