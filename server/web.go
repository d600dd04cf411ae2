package server

import (
	"context"
	"embed"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"highlow/internal/identity"
)

//go:embed web
var webFiles embed.FS

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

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
	page := func(name string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, webFiles, "web/"+name) }
	}
	routes := http.NewServeMux()
	routes.Handle("GET /{$}", page("play.html"))
	routes.Handle("GET /join/{code}", page("play.html"))
	routes.Handle("GET /top", page("top.html"))
	routes.Handle("GET /c/{code}", page("projector.html"))
	routes.HandleFunc("GET /{code}", func(w http.ResponseWriter, r *http.Request) {
		if code := r.PathValue("code"); identity.IsContestCode(code) {
			http.Redirect(w, r, "/join/"+identity.PlainCode(code), http.StatusFound)
		} else {
			http.NotFound(w, r)
		}
	})
	routes.HandleFunc("GET /static/{file}", func(w http.ResponseWriter, r *http.Request) { page(r.PathValue("file"))(w, r) })
	routes.HandleFunc("GET /api/top/{level}", s.serveBoard)
	routes.HandleFunc("GET /healthz", s.serveHealth)
	routes.HandleFunc("GET /ws", s.serveWebSocket)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		routes.ServeHTTP(w, r)
	})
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
