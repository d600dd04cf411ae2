// Baseline is the yardstick of the benchmark: a bare SSH server that answers each
// line with a fixed one and saves nothing. The line "start" also writes one line
// to every other session.
//
//	baseline ADDRESS [FILE]
//
// With a file, it first syncs each line to that, which is the least that a server must do to lose nothing.
package main

import (
	"bufio"
	"crypto/ed25519"
	"io"
	"log"
	"net"
	"os"
	"sync"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"
)

const answer = `{"type":"verdict","verdict":"higher"}` + "\n"

func main() {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		log.Fatal(err)
	}
	hostKey, err := gossh.NewSignerFromKey(private)
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if len(os.Args) > 2 {
		saved = openJournal(os.Args[2])
	}
	server := ssh.Server{Handler: serve, PublicKeyHandler: func(ssh.Context, ssh.PublicKey) bool { return true }}
	server.AddHostKey(hostKey)
	log.Print("msg=serving")
	log.Fatal(server.Serve(listener))
}

var (
	sessions sync.Map
	// saved is nil for a server that saves nothing.
	saved *journal
)

func serve(session ssh.Session) {
	sessions.Store(session, nil)
	defer sessions.Delete(session)
	_, _ = io.WriteString(session, answer)
	for lines := bufio.NewScanner(session); lines.Scan(); {
		if saved != nil {
			saved.save(lines.Bytes())
		}
		if string(lines.Bytes()) == "start" {
			for other := range sessions.Range {
				if other != session {
					_, _ = io.WriteString(other.(ssh.Session), answer)
				}
			}
		}
		_, _ = io.WriteString(session, answer)
	}
}
