//go:build unix

package server

import (
	"log/slog"
	"syscall"
)

// reservedFiles are kept for the database, the listeners and the clients being rejected.
const reservedFiles = 128

// withinFileLimit lowers a connection limit that the process could not reach.
func withinFileLimit(connections int, log *slog.Logger) int {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil || limit.Cur >= uint64(connections)+reservedFiles {
		return connections
	}
	files := int(limit.Cur)
	possible := min(max(files-reservedFiles, files/2), connections)
	log.Warn("the limit on open files lowers --max-connections", "files", files, "connections", possible)
	return possible
}
