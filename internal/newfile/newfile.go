// Package newfile creates files that appear whole or not at all.
package newfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Create has fill write an empty, owner-only draft, then gives the draft the
// name path. It never replaces a file: if path exists, the error is fs.ErrExist.
func Create(path string, fill func(draft string) error) error {
	dir := filepath.Dir(path)
	draft, err := os.CreateTemp(dir, filepath.Base(path)+".draft-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	err = fill(draft.Name())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := publish(draft.Name(), path); err != nil {
		return err
	}
	// Not every system can sync a folder, and the file is whole either way.
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

func publish(draft, path string) error {
	if os.Link(draft, path) == nil {
		return nil
	}
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	return os.Rename(draft, path) // FAT, as on a USB stick, has no hard links
}
