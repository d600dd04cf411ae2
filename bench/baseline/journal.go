package main

import (
	"log"
	"os"
	"runtime"
	"sync"
)

// journal appends lines to a file. Those that arrive during one sync share the next.
type journal struct {
	wake chan struct{}

	mu      sync.Mutex
	pending []byte
	// synced is closed once pending is on the disk.
	synced chan struct{}
}

func openJournal(path string) *journal {
	file, err := os.Create(path)
	if err != nil {
		log.Fatal(err)
	}
	j := &journal{wake: make(chan struct{}, 1), synced: make(chan struct{})}
	go j.write(file)
	return j
}

// save returns once the line is on the disk.
func (j *journal) save(line []byte) {
	j.mu.Lock()
	j.pending = append(append(j.pending, line...), '\n')
	synced := j.synced
	j.mu.Unlock()
	select {
	case j.wake <- struct{}{}:
	default:
	}
	<-synced
}

func (j *journal) write(file *os.File) {
	for range j.wake {
		runtime.Gosched() // sessions that are ready to run get to share this sync
		j.mu.Lock()
		batch, synced := j.pending, j.synced
		j.pending, j.synced = nil, make(chan struct{})
		j.mu.Unlock()
		if len(batch) > 0 {
			if _, err := file.Write(batch); err != nil {
				log.Fatal(err)
			}
			if err := file.Sync(); err != nil {
				log.Fatal(err)
			}
		}
		close(synced)
	}
}
