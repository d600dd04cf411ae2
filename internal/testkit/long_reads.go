package testkit

import (
	"context"
	"sync"

	"github.com/stretchr/testify/assert"

	"highlow/internal/store"
)

// HoldLongReads keeps both of SQLite's readers for long reads busy, as large reports
// would, until release is called or the test ends.
func (n *Node) HoldLongReads() (release func()) {
	held, release := context.WithCancel(n.T.Context())
	var readers sync.WaitGroup
	n.T.Cleanup(readers.Wait)
	for range 2 {
		begun := make(chan struct{})
		readers.Go(func() {
			assert.NoError(n.T, n.Store.ReadLong(held, func(*store.Tx) error {
				close(begun)
				<-held.Done()
				return nil
			}))
		})
		<-begun
	}
	return release
}
