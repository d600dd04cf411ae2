package server

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

func (s *Server) metricsHandler() http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	gauge := func(name, help string, read func() int) {
		options := prometheus.GaugeOpts{Namespace: "highlow", Name: name, Help: help}
		registry.MustRegister(prometheus.NewGaugeFunc(options, func() float64 { return float64(read()) }))
	}
	counter := func(name, help string, read func() uint64) {
		options := prometheus.CounterOpts{Namespace: "highlow", Name: name, Help: help}
		registry.MustRegister(prometheus.NewCounterFunc(options, func() float64 { return float64(read()) }))
	}
	arena := s.config.Sessions.Arena
	gauge("connections", "Open connections.", func() int { return len(s.limiter.clients()) })
	gauge("sessions", "Running dialogues.", func() int { return int(s.sessions.Load()) })
	counter("connections_refused_total", "Connections turned away at a cap.", s.limiter.rejections.Load)
	counter("connections_evicted_total", "Nameless connections closed to make room.", s.limiter.evictions.Load)
	counter("guesses_total", "Guesses saved.", func() uint64 { return arena.Counters().Guesses })
	counter("commits_total", "Database commits.", func() uint64 { return arena.Counters().Commits })
	counter("commit_failures_total", "Database commits that failed.", func() uint64 {
		return arena.Counters().FailedCommits
	})

	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /healthz", s.serveHealth)
	return routes
}
