package server

import (
	"container/list"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"highlow/session"
)

const (
	// maxNameless bounds the connections that are logging in or have given no name.
	maxNameless = 4096
	// minShare keeps a lecture hall behind one address inside its share.
	minShare = 1000
	// evictionGrace lets a session that is sent away say why.
	evictionGrace = 200 * time.Millisecond
)

var errEvicted = session.Farewell("full", "The server is full, and this connection had not signed in. Please connect again.")

// crowd is the connections that count against one cap.
type crowd struct {
	size int
	// waiting holds those that can be sent away, by Presence, oldest first.
	waiting [session.Named]list.List
}

// spare picks who makes room. A flood is the larger group, so it pays for itself:
// the oldest nameless connection goes, or the newest watcher, since the first is
// likely the projector.
func (c *crowd) spare() *client {
	nameless, watching := &c.waiting[session.Nameless], &c.waiting[session.Watching]
	switch {
	case watching.Len() > nameless.Len():
		return watching.Back().Value.(*client)
	case nameless.Len() > 0:
		return nameless.Front().Value.(*client)
	}
	return nil
}

// place is a client's membership of a crowd.
type place struct {
	crowd   *crowd
	element *list.Element
}

// gate counts connections, in all and by address, and makes room when it must.
type gate struct {
	limit, share int

	refused, evicted atomic.Uint64

	mu        sync.Mutex
	everyone  crowd
	byAddress map[netip.Addr]*crowd
	open      map[*client]struct{}
	sessions  int
	// empty is made by shut, and closed when nothing is open or running any more.
	empty chan struct{}
}

func newGate(limit int) *gate {
	return &gate{
		limit: limit, share: max(limit/2, minShare),
		byAddress: map[netip.Addr]*crowd{}, open: map[*client]struct{}{},
	}
}

// shareKey is invalid for an address that has no share to keep to. An IPv6
// network counts as one address, since one machine can use all of it.
func shareKey(address netip.Addr) netip.Addr {
	address = address.Unmap()
	if address.IsLoopback() {
		return netip.Addr{}
	}
	if network, err := address.Prefix(64); err == nil && address.Is6() {
		return network.Addr()
	}
	return address
}

// admit counts a client from an address, sending another away if that makes room.
// For a client that is in already, it corrects the address.
func (g *gate) admit(c *client, address netip.Addr) bool {
	g.mu.Lock()
	spare, admitted := g.enter(c, shareKey(address))
	g.mu.Unlock()
	if !admitted {
		g.refused.Add(1)
	}
	g.evict(spare)
	return admitted
}

func (g *gate) enter(c *client, key netip.Addr) (spare *client, admitted bool) {
	if c.gone {
		return nil, false
	}
	g.uncount(c)
	var full *crowd
	switch neighbours := g.byAddress[key]; {
	case neighbours != nil && neighbours.size >= g.share:
		full = neighbours
	case g.everyone.size >= g.limit:
		full = &g.everyone
	case g.everyone.waiting[session.Nameless].Len() >= maxNameless:
		spare = g.everyone.waiting[session.Nameless].Front().Value.(*client)
	}
	if full != nil {
		if spare = full.spare(); spare == nil {
			return nil, false
		}
	}
	g.remove(spare)
	c.key = key
	g.count(c)
	g.open[c] = struct{}{}
	return spare, true
}

// makeRoom frees a file descriptor, if anybody can be spared. There is no time for
// a farewell: all who wait to come in meanwhile would cost another their place.
func (g *gate) makeRoom() {
	g.mu.Lock()
	spare := g.everyone.spare()
	g.remove(spare)
	g.mu.Unlock()
	if g.evict(spare); spare != nil {
		_ = spare.socket.Close()
	}
}

func (g *gate) evict(c *client) {
	if c != nil {
		g.evicted.Add(1)
		c.dismiss(errEvicted, evictionGrace)
	}
}

// remove takes a client out of the counts for good.
func (g *gate) remove(c *client) {
	if c != nil {
		g.uncount(c)
		c.gone = true
	}
}

func (g *gate) count(c *client) {
	crowds := []*crowd{&g.everyone}
	if c.key.IsValid() {
		if g.byAddress[c.key] == nil {
			g.byAddress[c.key] = &crowd{}
		}
		crowds = append(crowds, g.byAddress[c.key])
	}
	for _, crowd := range crowds {
		crowd.size++
		p := place{crowd: crowd}
		if c.presence != session.Named {
			p.element = crowd.waiting[c.presence].PushBack(c)
		}
		c.places = append(c.places, p)
	}
}

func (g *gate) uncount(c *client) {
	for _, p := range c.places {
		if p.element != nil {
			p.crowd.waiting[c.presence].Remove(p.element)
		}
		if p.crowd.size--; p.crowd.size == 0 && p.crowd != &g.everyone {
			delete(g.byAddress, c.key)
		}
	}
	c.places = nil
}

// setPresence never demotes a named client, which may have other sessions.
func (g *gate) setPresence(c *client, presence session.Presence) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !c.gone && c.presence != session.Named {
		g.uncount(c)
		c.presence = presence
		g.count(c)
	}
}

func (g *gate) release(c *client) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.remove(c)
	delete(g.open, c)
	g.noteIfEmpty()
}

func (g *gate) addSessions(n int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sessions += n
	g.noteIfEmpty()
}

func (g *gate) noteIfEmpty() {
	if g.empty != nil && len(g.open) == 0 && g.sessions == 0 {
		close(g.empty)
		g.empty = nil
	}
}

func (g *gate) census() (connections, sessions int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return len(g.open), g.sessions
}

// shut sends everybody away, once nobody new can arrive. The channel closes when
// they have gone.
func (g *gate) shut() <-chan struct{} {
	empty := make(chan struct{})
	g.mu.Lock()
	clients := make([]*client, 0, len(g.open))
	for c := range g.open {
		clients = append(clients, c)
	}
	g.empty = empty
	g.noteIfEmpty()
	g.mu.Unlock()
	for _, c := range clients {
		c.dismiss(errShutdown, shutdownGrace)
	}
	return empty
}
