package terminal

import (
	"crypto/rand"
	"os"
	"path/filepath"
)

// Remove removes a folder that a program has used, however deep or read-only. It moves each folder inside to
// the top first, since os.RemoveAll needs an open file for every level.
func Remove(top string) {
	if err := os.Remove(top); err == nil || os.IsNotExist(err) { // it was empty, or a link to somewhere else
		return
	}
	for folders := []string{top}; len(folders) > 0; folders = folders[1:] {
		entries, _ := os.ReadDir(folders[0])
		for _, entry := range entries {
			if entry.IsDir() {
				from, to := filepath.Join(folders[0], entry.Name()), filepath.Join(top, rand.Text())
				if os.Chmod(from, 0o700) == nil && os.Rename(from, to) == nil {
					folders = append(folders, to)
				}
			}
		}
	}
	_ = os.RemoveAll(top)
}
