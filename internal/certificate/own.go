package certificate

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"net"
	"os"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"highlow/internal/newfile"
)

// Own serves the self-signed certificate and key at path, which it first makes if there is no such file.
// They follow from the host key alone. So nodes that share a host key show one certificate, and a browser
// that has accepted it from one node accepts it from all.
func Own(path string, hostKey ssh.Signer) (Source, error) {
	stored, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		stored, err = derive(hostKey)
		if err == nil {
			// The host key's folder may be read-only. The next start then derives the same again.
			_ = newfile.Create(path, func(draft string) error { return os.WriteFile(draft, stored, 0o600) })
		}
	}
	if err != nil {
		return Source{}, fmt.Errorf("cannot read the certificate: %w", err)
	}
	pair, err := tls.X509KeyPair(stored, stored)
	if err != nil {
		return Source{}, fmt.Errorf("the certificate %s is damaged (%w). Move it away, and it is made again", path, err)
	}
	fingerprint := strings.ReplaceAll(fmt.Sprintf("% X", sha256.Sum256(pair.Certificate[0])), " ", ":")
	return Source{TLS: &tls.Config{Certificates: []tls.Certificate{pair}}, Fingerprint: fingerprint}, nil
}

// derive gives a certificate and its key as PEM. Browsers take no ed25519 certificate, so the host key
// seeds a P-256 key, by a signature that is the same every time and that no SSH handshake asks for.
func derive(hostKey ssh.Signer) ([]byte, error) {
	signature, err := hostKey.Sign(nil, []byte("HighLow: the seed of the web port's own TLS key"))
	if err != nil {
		return nil, err
	}
	seed := sha512.Sum512(signature.Blob)
	key, err := ecdsa.ParseRawPrivateKey(elliptic.P256(), seed[:32])
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		SerialNumber: new(big.Int).SetBytes(seed[32:48]),
		Subject:      pkix.Name{CommonName: "HighLow"},
		DNSNames:     []string{"localhost"},
		IPAddresses:  []net.IP{net.IPv4(127, 0, 0, 1), net.IPv6loopback},
		// Apple limits the lifetime of certificates that begin after June 2019.
		NotBefore:   time.Date(2019, time.January, 1, 0, 0, 0, 0, time.UTC),
		NotAfter:    time.Date(2099, time.January, 1, 0, 0, 0, 0, time.UTC),
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	// With no source of randomness, ECDSA signs as RFC 6979 says: the same every time.
	signed, err := x509.CreateCertificate(nil, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	encoded := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})
	return append(encoded, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...), err
}
