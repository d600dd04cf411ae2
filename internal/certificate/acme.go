package certificate

import (
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/netip"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/time/rate"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = autocert.DefaultACMEDirectory

// handshakeTime is how long a client has for its request once the certificate is there.
const handshakeTime = 10 * time.Second

// FromAuthority gets a certificate for host when the first visitor asks for it, keeps it below folder, and
// renews it. The authority checks the name by a TLS handshake on port 443, so no other port is needed.
func FromAuthority(directory, host, folder string, log *slog.Logger) (Source, error) {
	if _, err := netip.ParseAddr(host); err == nil || !strings.Contains(host, ".") {
		return Source{}, fmt.Errorf("an authority certifies only a whole name like game.example.org, and not %s. "+
			"Change --public-url, or give --tls-cert and --tls-key", host)
	}
	// Each authority has its own folder, or the certificate from a trial with another would stay in use.
	authority := sha256.Sum256([]byte(directory))
	manager := &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(host),
		Cache:      autocert.DirCache(filepath.Join(folder, fmt.Sprintf("%x", authority[:6]))),
		Client:     &acme.Client{DirectoryURL: directory},
	}
	complaints := rate.Sometimes{Interval: time.Minute} // which is how often the manager tries again
	get := func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		pair, err := manager.GetCertificate(hello)
		if err != nil && manager.HostPolicy(hello.Context(), hello.ServerName) == nil {
			complaints.Do(func() {
				log.Error("cannot get a certificate. The name must lead to this server's web port, on port 443",
					"name", host, "authority", directory, "error", err)
			})
		}
		_ = hello.Conn.SetReadDeadline(time.Now().Add(handshakeTime)) // the authority may have used it all up
		return pair, err
	}
	config := &tls.Config{GetCertificate: get, NextProtos: []string{"http/1.1", acme.ALPNProto}}
	return Source{TLS: config, Automatic: true}, nil
}
