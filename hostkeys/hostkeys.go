// Package hostkeys loads the server's SSH host key, and makes it at first start.
package hostkeys

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/crypto/ssh"

	"highlow/internal/newfile"
)

// Load returns the ed25519 key stored at path. If there is no such file, it
// first creates one, atomically and for its owner only; callers that race get
// the same key. A file that is there is never replaced.
func Load(path string) (ssh.Signer, error) {
	stored, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := newfile.Create(path, generate); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, fmt.Errorf("cannot create the host key %s: %w", path, err)
		}
		stored, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key: %w", err)
	}
	signer, err := parse(stored)
	if err != nil {
		return nil, fmt.Errorf("the host key %s is damaged or unusable (%w). Restore it from a backup, "+
			"or move it away to get a new one, which every player's ssh will warn about", path, err)
	}
	return signer, nil
}

func parse(stored []byte) (ssh.Signer, error) {
	signer, err := ssh.ParsePrivateKey(stored)
	if err != nil {
		return nil, err
	}
	if kind := signer.PublicKey().Type(); kind != ssh.KeyAlgoED25519 {
		return nil, fmt.Errorf("it is %s, not ed25519", kind)
	}
	// The format has no checksum: a flipped bit in the key itself still parses.
	probe := []byte("highlow")
	signature, err := signer.Sign(nil, probe)
	if err != nil {
		return nil, err
	}
	return signer, signer.PublicKey().Verify(probe, signature)
}

func generate(path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "highlow")
	if err != nil {
		return err
	}
	return os.WriteFile(path, pem.EncodeToMemory(block), 0o600)
}
