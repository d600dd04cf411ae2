package testkit

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/arena"
	"highlow/internal/certificate"
	"highlow/internal/store"
	"highlow/server"
	"highlow/session"
)

// Site is a running server, as its clients see it.
type Site struct {
	server.Addresses
	T testing.TB
}

// Text connects with no name yet.
func (s Site) Text() *Peer { return Dial(s.T, s.Telnet) }

// JSON connects in JSON mode with no name yet.
func (s Site) JSON() *Peer {
	s.T.Helper()
	p := s.Text()
	p.Do("json")
	return p
}

// Player is somebody signed in, in JSON mode.
type Player struct {
	*Peer
	Name, Code string
}

// Player signs up.
func (s Site) Player(name string) Player {
	s.T.Helper()
	p := s.JSON()
	return Player{p, name, p.Do("login %s", name).Str("code")}
}

// Return signs a player in on a new connection.
func (s Site) Return(player Player) Player {
	s.T.Helper()
	player.Peer = s.JSON()
	player.Do("login %s %s", player.Name, player.Code)
	return player
}

// Class is a contest with its host and its students.
type Class struct {
	Code     string
	Host     Player
	Students []Player
}

// Class makes a contest, and has students join it.
func (s Site) Class(options string, names ...string) Class {
	s.T.Helper()
	c := Class{Host: s.Player("Teacher")}
	c.Code = c.Host.Do("contest new %s", options).Str("code")
	for _, name := range names {
		student := s.Player(name)
		student.Do("join %s", c.Code)
		c.Students = append(c.Students, student)
	}
	return c
}

// Setup is what a test may change before its node starts.
type Setup struct {
	Store    store.Options
	Policy   arena.Policy
	Sessions session.Service
	Server   server.Config
	// BeforeServing, if set, gets the server once it listens.
	BeforeServing func(*server.Server)
}

// Node is a server in the test's own process.
type Node struct {
	Site
	Store *store.Store
	Arena *arena.Arena
	// Stop shuts the node down. The end of the test does so too.
	Stop func()

	setup Setup
	skew  *atomic.Int64
}

// Start runs a node on a new SQLite database, unless a change says otherwise.
func Start(t testing.TB, changes ...func(*Setup)) *Node {
	t.Helper()
	const anyPort = "127.0.0.1:0"
	skew := &atomic.Int64{}
	setup := Setup{
		Store: store.Options{
			Path:  filepath.Join(t.TempDir(), "highlow.db"),
			Clock: func() time.Time { return time.Now().Add(time.Duration(skew.Load())) },
		},
		Sessions: session.Service{Log: slog.New(slog.NewTextHandler(t.Output(), nil))},
		Server: server.Config{
			HostKey: NewKey(t), SSH: anyPort, Telnet: anyPort, Web: anyPort, Metrics: anyPort, MaxConnections: 2000,
		},
	}
	var err error
	setup.Server.Certificate, err = certificate.Own(filepath.Join(t.TempDir(), "certificate.pem"), setup.Server.HostKey)
	require.NoError(t, err)
	for _, change := range changes {
		change(&setup)
	}
	if _, err := os.Stat(setup.Store.Path); setup.Store.URL == "" && err != nil {
		require.NoError(t, os.WriteFile(setup.Store.Path, emptyDatabase(t), 0o600))
	}
	return start(t, setup, skew)
}

var template struct {
	sync.Mutex
	content []byte
}

// emptyDatabase is the content of a new SQLite file. It is made once, since migrating costs more than most tests.
func emptyDatabase(t testing.TB) []byte {
	template.Lock()
	defer template.Unlock()
	if template.content == nil {
		path := filepath.Join(t.TempDir(), "empty.db")
		db, err := store.Open(store.Options{Path: path})
		require.NoError(t, err)
		require.NoError(t, db.Close())
		template.content, err = os.ReadFile(path)
		require.NoError(t, err)
	}
	return template.content
}

func start(t testing.TB, setup Setup, skew *atomic.Int64) *Node {
	t.Helper()
	db, err := store.Open(setup.Store)
	require.NoError(t, err)
	shared, err := arena.Open(db, setup.Sessions.Log, setup.Policy)
	require.NoError(t, err)
	config, sessions := setup.Server, setup.Sessions
	sessions.Arena, config.Sessions = shared, &sessions
	listening, err := server.Listen(config)
	require.NoError(t, err)
	if setup.BeforeServing != nil {
		setup.BeforeServing(listening)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- listening.Serve(ctx) }()
	n := &Node{Site: Site{listening.Addresses(), t}, Store: db, Arena: shared, setup: setup, skew: skew}
	n.Stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(t, <-served)
		shared.Close()
		assert.NoError(t, db.Close())
	})
	t.Cleanup(n.Stop)
	return n
}

// Restart stops the node, and starts another on its database and its clock.
func (n *Node) Restart() *Node {
	n.Stop()
	return start(n.T, n.setup, n.skew)
}

// Advance moves the node's clock, which is the database's on SQLite only.
func (n *Node) Advance(d time.Duration) { n.skew.Add(int64(d)) }

// OnBothEngines runs a test with a change for each kind of database. Nodes that
// get the same change share their database.
func OnBothEngines(t *testing.T, test func(t *testing.T, database func(*Setup))) {
	t.Run("SQLite", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "highlow.db")
		test(t, func(setup *Setup) { setup.Store.Path = path })
	})
	t.Run("PostgreSQL", func(t *testing.T) { test(t, On(PostgresURL(t))) })
}

// On puts a node on a PostgreSQL database.
func On(url string) func(*Setup) { return func(setup *Setup) { setup.Store.URL = url } }
