// Package certificate gets the web port's TLS certificate: from the operator's files, from an ACME
// authority, or by signing its own.
package certificate

import (
	"bytes"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
)

// Source is where a server's certificate comes from.
type Source struct {
	// TLS is the configuration that serves it.
	TLS *tls.Config
	// Fingerprint is set for the server's own certificate, which browsers warn about.
	Fingerprint string
	// Automatic is set for an authority's certificate. Every browser trusts that, so nobody needs plain HTTP.
	Automatic bool
}

// FromFiles serves the certificate and key in two PEM files, and follows them when they are renewed.
func FromFiles(certificatePath, keyPath string, log *slog.Logger) (Source, error) {
	files := &pemFiles{certificatePath: certificatePath, keyPath: keyPath}
	if _, err := files.newest(); err != nil {
		return Source{}, fmt.Errorf("cannot use --tls-cert %s with --tls-key %s: %w", certificatePath, keyPath, err)
	}
	get := func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		pair, err := files.newest()
		if err != nil {
			log.Warn("the certificate's files have changed and are unusable, so the old one stays", "error", err)
		}
		return pair, nil
	}
	return Source{TLS: &tls.Config{GetCertificate: get}}, nil
}

type pemFiles struct {
	certificatePath, keyPath string

	mu sync.Mutex
	// certificate and key are what was last read, and pair is the last of those that was usable.
	certificate, key []byte
	pair             *tls.Certificate
}

// newest is the last usable pair. It gives an error once for each change that is not usable.
func (f *pemFiles) newest() (*tls.Certificate, error) {
	certificate, certificateErr := os.ReadFile(f.certificatePath)
	key, keyErr := os.ReadFile(f.keyPath)
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.pair != nil && bytes.Equal(certificate, f.certificate) && bytes.Equal(key, f.key) {
		return f.pair, nil
	}
	f.certificate, f.key = certificate, key
	if err := errors.Join(certificateErr, keyErr); err != nil {
		return f.pair, err
	}
	pair, err := tls.X509KeyPair(certificate, key)
	if err == nil {
		f.pair = &pair
	}
	return f.pair, err
}
