//go:build !windows

package store

import "golang.org/x/sys/unix"

// freeSpace is how many more bytes this user may write on a folder's disk.
func freeSpace(dir string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err //nolint:unconvert // the types depend on the system
}
