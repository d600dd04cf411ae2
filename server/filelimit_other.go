//go:build !unix

package server

import "log/slog"

func withinFileLimit(connections int, _ *slog.Logger) int { return connections }
