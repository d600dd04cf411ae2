package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	PublicURL      string        `name:"public-url" placeholder:"URL" help:"The web page's address, if a proxy stands in front of it."`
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
		PublicHost: c.PublicHost, PublicURL: strings.TrimSuffix(c.PublicURL, "/"), MaxConnections: c.MaxConnections,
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
	for _, text := range c.TrustedProxies {
		text = strings.TrimSpace(text)
		proxy, err := netip.ParsePrefix(text)
		if address, addressErr := netip.ParseAddr(text); addressErr == nil {
			proxy, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return config, fmt.Errorf("--trusted-proxies: %q is neither an address nor a network like 10.0.0.0/8", text)
		}
		config.TrustedProxies = append(config.TrustedProxies, proxy)
	}
	return config, nil
}

// isSiteURL reports whether text is a web address with no path.
func isSiteURL(text string) bool {
	site, err := url.Parse(text)
	return err == nil && site.Host != "" && site.Path == "" && strings.HasPrefix(site.Scheme, "http")
}

func (c *serveCommand) Run(storage *storage, version buildVersion) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	language, err := findLanguage(c.Language)
	if err != nil {
		return err
	}
	if c.HostKey == "" {
		if err := storage.makeDataDir(); err != nil {
			return err
		}
	}
	config.HostKey, err = hostkeys.Load(cmp.Or(c.HostKey, filepath.Join(storage.Data, hostKeyFile)))
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	slog.SetDefault(log) // the SSH library logs there
	// The reader of a piped log may die first, as tee does when its terminal closes.
	signal.Ignore(syscall.SIGPIPE)
	collectLessOften()
	ctx := untilStopped()
	context.AfterFunc(ctx, func() {
		log.Info("stopping")
		time.AfterFunc(exitDeadline, func() { os.Exit(0) })
	})
	policy := arena.Policy{ModeratorsHost: c.Hosts == "moderators", CardsOnly: c.Signup == "cards"}
	return storage.withArena(log, policy, func(shared *arena.Arena) error {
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
		printWelcome(listening, config.HostKey.PublicKey(), storage, moderated)
		at := listening.Addresses()
		log.Info("serving", "version", version,
			"ssh", at.SSH, "telnet", at.Telnet, "web", at.Web, "metrics", at.Metrics)
		return listening.Serve(ctx)
	})
}

func printWelcome(listening *server.Server, key ssh.PublicKey, storage *storage, moderated bool) {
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
	rows("Host key", ssh.FingerprintSHA256(key))
	rows("Data folder", storage.Data)
	if storage.Database != "" {
		rows("Database", "PostgreSQL")
	}
	if !moderated {
		rows("No moderator yet", "highlow admin moderator NAME")
	}
	fmt.Printf("HighLow is running. Ctrl-C stops it.\n\n%s\n", text.String())
}
