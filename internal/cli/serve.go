package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"golang.org/x/crypto/ssh"

	"highlow/hostkeys"
	"highlow/internal/arena"
	"highlow/internal/certificate"
	"highlow/server"
	"highlow/session"
)

// exitDeadline bounds a shutdown even when the database hangs. Every answered
// guess is on disk already.
const exitDeadline = 4500 * time.Millisecond

type serveCommand struct {
	SSH            string        `name:"ssh" placeholder:"ADDR" default:":2222" help:"Where SSH listens, or off (default: ${default})."`
	Telnet         string        `placeholder:"ADDR" default:":2323" help:"Where telnet and raw TCP listen, or off (default: ${default})."`
	Web            string        `placeholder:"ADDR" default:":8080" help:"Where the web page listens, or off (default: ${default})."`
	Metrics        string        `placeholder:"ADDR" default:"off" help:"Where Prometheus metrics are served (default: ${default})."`
	PublicHost     string        `placeholder:"NAME" help:"The name shown in join instructions (default: detected)."`
	PublicURL      string        `name:"public-url" placeholder:"URL" help:"The web page's address. With https and no --trusted-proxies or --tls-cert, the server gets a certificate for it."`
	TLSCert        string        `name:"tls-cert" type:"path" placeholder:"FILE" and:"tls" help:"The web port's certificate chain, as PEM (default: from an authority, or its own)."`
	TLSKey         string        `name:"tls-key" type:"path" placeholder:"FILE" and:"tls" help:"The private key of --tls-cert."`
	ACMEDirectory  string        `name:"acme-directory" placeholder:"URL" help:"The authority that certifies --public-url (default: Let's Encrypt)."`
	SchoolNetwork  []string      `placeholder:"CIDR" help:"Networks where cards sign in unencrypted, besides private and attached ones."`
	HostKey        string        `type:"path" placeholder:"FILE" help:"The SSH host key, made if missing (default: in the data folder)."`
	TrustedProxies []string      `placeholder:"CIDR" help:"Proxies whose PROXY header or X-Forwarded-For is believed."`
	Hosts          string        `placeholder:"WHO" enum:"anyone,moderators" default:"anyone" help:"Who may make contests and classes: anyone or moderators (default: ${default})."`
	Signup         string        `placeholder:"HOW" enum:"open,cards" default:"open" help:"open, or cards to let nobody take a new name (default: ${default})."`
	Language       string        `placeholder:"TAG" default:"en" help:"The language of players who have chosen none (default: ${default})."`
	MaxConnections int           `placeholder:"N" default:"10000" help:"Connections at once (default: ${default})."`
	RateLimit      int           `placeholder:"N" default:"100" help:"Lines a second for each session; 0 is off (default: ${default})."`
	IdleTimeout    time.Duration `placeholder:"D" default:"30m" help:"Close a session after so long with no input; 0 is off (default: ${default})."`
}

func (c *serveCommand) config() (server.Config, error) {
	config := server.Config{
		SSH: c.SSH, Telnet: c.Telnet, Web: c.Web, Metrics: c.Metrics,
		PublicHost: c.PublicHost, PublicURL: strings.ToLower(strings.TrimSuffix(c.PublicURL, "/")),
		MaxConnections: c.MaxConnections,
	}
	switch {
	case c.MaxConnections < 1:
		return config, errors.New("--max-connections must be at least 1")
	case c.RateLimit < 0 || c.RateLimit > 1e6:
		return config, errors.New("--rate-limit must be from 0 (off) to 1000000")
	case c.IdleTimeout < 0:
		return config, errors.New("--idle-timeout cannot be negative")
	case c.PublicURL != "" && !isSiteURL(config.PublicURL):
		return config, errors.New("--public-url must look like https://game.example.org, with no path")
	}
	var proxiesErr, schoolErr error
	config.TrustedProxies, proxiesErr = parseNetworks("--trusted-proxies", c.TrustedProxies)
	config.SchoolNetworks, schoolErr = parseNetworks("--school-network", c.SchoolNetwork)
	return config, cmp.Or(proxiesErr, schoolErr)
}

func parseNetworks(flag string, texts []string) (networks []netip.Prefix, err error) {
	for _, text := range texts {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if address, addressErr := netip.ParseAddr(text); addressErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %q is neither an address nor a network like 10.0.0.0/8", flag, text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// certificate chooses where the web port's certificate comes from.
func (c *serveCommand) certificate(config server.Config, data *storage, log *slog.Logger) (certificate.Source, error) {
	site, _ := url.Parse(config.PublicURL) // config has checked it
	automatic := site.Scheme == "https" && len(config.TrustedProxies) == 0 && c.TLSCert == ""
	switch {
	case c.ACMEDirectory != "" && !automatic:
		return certificate.Source{}, errors.New(
			"--acme-directory needs an https --public-url, and neither --trusted-proxies nor --tls-cert")
	case c.TLSCert != "":
		return certificate.FromFiles(c.TLSCert, c.TLSKey, log)
	case automatic:
		if err := data.makeDataDir(); err != nil {
			return certificate.Source{}, err
		}
		directory := cmp.Or(c.ACMEDirectory, certificate.LetsEncrypt)
		return certificate.FromAuthority(directory, site.Hostname(), filepath.Join(data.Data, acmeFolder), log)
	}
	return certificate.Own(filepath.Join(filepath.Dir(c.HostKey), certificateFile), config.HostKey)
}

// isSiteURL reports whether text is a web address with no path.
func isSiteURL(text string) bool {
	site, err := url.Parse(text)
	return err == nil && site.Host != "" && site.Path == "" && (site.Scheme == "http" || site.Scheme == "https")
}

func (c *serveCommand) Run(storage *storage, version buildVersion, starters fs.FS) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	config.Starters = starters
	language, err := findLanguage(c.Language)
	if err != nil {
		return err
	}
	if c.HostKey == "" {
		if err := storage.makeDataDir(); err != nil {
			return err
		}
	}
	c.HostKey = cmp.Or(c.HostKey, filepath.Join(storage.Data, hostKeyFile))
	config.HostKey, err = hostkeys.Load(c.HostKey)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	slog.SetDefault(log) // the SSH library logs there
	config.Certificate, err = c.certificate(config, storage, log)
	if err != nil {
		return err
	}
	// The reader of a piped log may die first, as tee does when its terminal closes.
	signal.Ignore(syscall.SIGPIPE)
	ctx := untilStopped()
	context.AfterFunc(ctx, func() {
		log.Info("stopping")
		time.AfterFunc(exitDeadline, func() { os.Exit(0) })
	})
	policy := arena.Policy{ModeratorsHost: c.Hosts == "moderators", CardsOnly: c.Signup == "cards"}
	return storage.withArena(ctx, log, policy, func(ctx context.Context, shared *arena.Arena) error {
		moderated, err := shared.HasModerator()
		if err != nil {
			return fmt.Errorf("cannot read the database: %w", err)
		}
		config.Sessions = &session.Service{
			Arena: shared, Log: log, RateLimit: c.RateLimit, IdleTimeout: c.IdleTimeout, Language: language,
		}
		listening, err := server.Listen(config)
		if err != nil {
			return err
		}
		paceCollector()
		printWelcome(listening, config, storage, moderated)
		at := listening.Addresses()
		log.Info("serving", "version", version,
			"ssh", at.SSH, "telnet", at.Telnet, "web", at.Web, "metrics", at.Metrics)
		return listening.Serve(ctx)
	})
}

func printWelcome(listening *server.Server, config server.Config, storage *storage, moderated bool) {
	var text strings.Builder
	rows := func(label string, values ...string) {
		for _, value := range values {
			if value != "" {
				fmt.Fprintf(&text, "  %-18s%s\n", label, value)
				label = ""
			}
		}
	}
	local, public := listening.Invites()
	rows("On this machine", local.SSH, local.Telnet, local.Web)
	if public != local {
		rows("For the class", public.SSH, public.Telnet, public.Web)
	}
	if listening.SecureURL() != public.Web {
		rows("For teachers", listening.SecureURL())
	}
	if fingerprint := config.Certificate.Fingerprint; fingerprint != "" && listening.SecureURL() != public.Web {
		half := len(fingerprint) / 2
		rows("Certificate", "The server's own, so a browser warns once. Its SHA-256 is",
			fingerprint[:half+1], fingerprint[half+1:])
	}
	rows("Host key", ssh.FingerprintSHA256(config.HostKey.PublicKey()))
	rows("Data folder", storage.Data)
	if storage.Database != "" {
		rows("Database", "PostgreSQL")
	}
	if !moderated {
		rows("No moderator yet", "highlow admin moderator NAME")
	}
	fmt.Printf("HighLow is running. Ctrl-C stops it.\n\n%s\n", text.String())
}
