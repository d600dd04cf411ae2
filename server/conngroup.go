package server

import (
	"github.com/tidwall/btree"

	"highlow/session"
)

// connGroup is the connections that count against one cap.
type connGroup struct {
	size int
	// evictable holds the clients that have not signed in, by Presence and then by serial.
	evictable [session.Named]btree.Map[uint64, *client]
}

func (g *connGroup) add(c *client) {
	g.size++
	if c.entry.presence != session.Named {
		g.evictable[c.entry.presence].Set(c.entry.serial, c)
	}
}

func (g *connGroup) remove(c *client) {
	g.size--
	if c.entry.presence != session.Named {
		g.evictable[c.entry.presence].Delete(c.entry.serial)
	}
}

// victim picks the client to evict, or nil if all have signed in. It comes from
// the watchers or the nameless, whichever are more, since that is where a flood is.
//
// Of the watchers it is the newest, since the first is likely the projector. Of the
// nameless it is the middle one by age. A student who has yet to type looks like
// any silent socket, so taking the oldest would evict the class that was here
// before a flood, and taking the newest would keep out all who come during one.
func (g *connGroup) victim() (victim *client) {
	nameless, watching := &g.evictable[session.Nameless], &g.evictable[session.Watching]
	if watching.Len() > nameless.Len() {
		_, victim, _ = watching.Max()
	} else {
		_, victim, _ = nameless.GetAt((nameless.Len() - 1) / 2)
	}
	return victim
}
