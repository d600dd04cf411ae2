package server

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"highlow/internal/protocol"
	"highlow/session"
)

const (
	// minPerAddress leaves room for a lecture hall behind one address.
	minPerAddress = 1000
	// evictionGrace is how long an evicted session gets to say why it ends.
	evictionGrace = 200 * time.Millisecond
)

// connLimit is a cap on connections, with what a client is told on meeting it.
type connLimit struct {
	max int
	// rejected is for a newcomer for whom there is no room, and evicted for a
	// client that is closed to make some.
	rejected, evicted protocol.Reason
}

// connLimiter counts connections, in all and by address. At a cap it evicts a
// client that has not signed in, or else rejects the newcomer.
type connLimiter struct {
	total, perAddress connLimit

	rejections, evictions atomic.Uint64

	mu        sync.Mutex
	all       connGroup
	byAddress map[netip.Addr]*connGroup
	// open also holds evicted clients, until their sockets are closed.
	open       map[*client]struct{}
	lastSerial uint64
}

// connEntry is what a connLimiter knows about a client, guarded by its lock.
type connEntry struct {
	// address is invalid for a client that counts against the total alone.
	address  netip.Addr
	presence session.Presence
	// sessionsAt counts the sessions at each Presence above Nameless.
	sessionsAt [session.Named + 1]int
	// serial orders the clients that are counted, and is 0 for others.
	serial uint64
	// removed is set once the client is evicted or closed.
	removed bool
}

func newConnLimiter(maxConnections int) *connLimiter {
	return &connLimiter{
		total:      connLimit{maxConnections, protocol.ErrServerFull, protocol.ByeFull},
		perAddress: connLimit{max(maxConnections/2, minPerAddress), protocol.ErrNetworkFull, protocol.ByeNetworkFull},
		byAddress:  map[netip.Addr]*connGroup{}, open: map[*client]struct{}{},
	}
}

// limitedAddress is the address that a client is counted under. Loopback has no
// cap of its own. An IPv6 /64 is one address, since one machine can use all of it.
func limitedAddress(address netip.Addr) netip.Addr {
	address = address.Unmap()
	if address.IsLoopback() {
		return netip.Addr{}
	}
	if network, err := address.Prefix(64); err == nil && address.Is6() {
		return network.Addr()
	}
	return address
}

// admit counts a client under an address, or moves it there if it is counted
// already. If there is no room, it returns the reason.
func (l *connLimiter) admit(c *client, address netip.Addr) error {
	address = limitedAddress(address)
	l.mu.Lock()
	l.uncount(c)
	full, limit := l.fullGroup(address)
	var victim *client
	if full != nil && !c.entry.removed {
		victim = l.removeVictim(full)
	}
	ok := !c.entry.removed && (full == nil || victim != nil)
	if ok {
		c.entry.address = address
		l.count(c)
		l.open[c] = struct{}{}
	}
	l.mu.Unlock()

	if !ok {
		l.rejections.Add(1)
		return limit.rejected
	}
	if victim != nil {
		victim.dismiss(limit.evicted, evictionGrace)
	}
	return nil
}

// fullGroup returns the group that has no room for one more from address, if any.
func (l *connLimiter) fullGroup(address netip.Addr) (*connGroup, connLimit) {
	if group := l.byAddress[address]; group != nil && group.size >= l.perAddress.max {
		return group, l.perAddress
	}
	if l.all.size >= l.total.max {
		return &l.all, l.total
	}
	return nil, l.total
}

// freeDescriptor closes one client that has not signed in. It gets no time for a
// farewell, because each accept that fails meanwhile would evict another.
func (l *connLimiter) freeDescriptor() {
	l.mu.Lock()
	victim := l.removeVictim(&l.all)
	l.mu.Unlock()
	if victim != nil {
		_ = victim.Close()
	}
}

func (l *connLimiter) removeVictim(group *connGroup) *client {
	victim := group.victim()
	if victim != nil {
		l.evictions.Add(1)
		l.remove(victim)
	}
	return victim
}

// remove takes a client out of the counts for good.
func (l *connLimiter) remove(c *client) {
	l.uncount(c)
	c.entry.removed = true
}

func (l *connLimiter) count(c *client) {
	l.lastSerial++
	c.entry.serial = l.lastSerial
	l.all.add(c)
	if address := c.entry.address; address.IsValid() {
		if l.byAddress[address] == nil {
			l.byAddress[address] = &connGroup{}
		}
		l.byAddress[address].add(c)
	}
}

func (l *connLimiter) uncount(c *client) {
	if c.entry.serial == 0 {
		return
	}
	l.all.remove(c)
	if group := l.byAddress[c.entry.address]; group != nil {
		group.remove(c)
		if group.size == 0 {
			delete(l.byAddress, c.entry.address)
		}
	}
	c.entry.serial = 0
}

// movePresence notes a change in one of a client's sessions. The client counts as its most
// present session does, so one that signs out can be evicted again.
func (l *connLimiter) movePresence(c *client, from, to session.Presence) {
	l.mu.Lock()
	defer l.mu.Unlock()
	c.entry.sessionsAt[from]--
	c.entry.sessionsAt[to]++
	presence := session.Named
	for presence > session.Nameless && c.entry.sessionsAt[presence] == 0 {
		presence--
	}
	if !c.entry.removed && c.entry.presence != presence {
		l.uncount(c)
		c.entry.presence = presence
		l.count(c)
	}
}

// release forgets a client whose socket is closed.
func (l *connLimiter) release(c *client) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.remove(c)
	delete(l.open, c)
}

// clients are those whose sockets are open.
func (l *connLimiter) clients() []*client {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.open))
}
