package chain

import (
	"errors"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/triedb/database"
)

// The keys of the trie nodes that a Held has put aside lie between these.
const heldPrefix, heldLimit = "parlor-held/", "parlor-held0"

// Held keeps one block's state readable, however many blocks follow. On a pruned
// chain it puts each trie node aside in the database when a block first replaces it.
type Held struct {
	Head *types.Header

	chain *Chain

	mu      sync.Mutex
	latest  common.Hash     // a state that has every node which is not aside
	aside   map[uint64]bool // by nodeCache.place
	failure error
}

// Hold holds the head's state until Release. No block may be committed during
// the call, and only one state is held at a time.
func (c *Chain) Hold() *Held {
	h := &Held{Head: c.Head(), chain: c, latest: c.Head().Root, aside: map[uint64]bool{}}
	c.held.Store(h)
	return h
}

func heldKey(owner common.Hash, path []byte) []byte {
	return slices.Concat([]byte(heldPrefix), owner[:], path)
}

// follow takes in an update that has been committed. A failure is the reader's, and not the chain's.
func (h *Held) follow(update *state.StateUpdate) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.failure != nil {
		return
	}
	batch := h.chain.DB.NewBatch()
	defer batch.Close()
	for owner, set := range update.Nodes.Sets {
		for path, before := range set.Origins {
			if place := h.chain.nodes.place(owner, []byte(path)); len(before) > 0 && !h.aside[place] {
				h.aside[place] = true
				h.failure = errors.Join(h.failure, batch.Put(heldKey(owner, []byte(path)), before))
			}
		}
	}
	h.latest, h.failure = update.Root, errors.Join(h.failure, batch.Write())
}

// NodeReader implements database.NodeDatabase, for the held state alone.
func (h *Held) NodeReader(root common.Hash) (database.NodeReader, error) {
	if h.chain.Pruned {
		return h, nil
	}
	return h.chain.Blocks.TrieDB().NodeReader(root)
}

// Node implements database.NodeReader. The chain is at most one block past the
// latest state while the lock is held, so that state cannot be pruned under it.
func (h *Held) Node(owner common.Hash, path []byte, hash common.Hash) ([]byte, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.failure != nil {
		return nil, h.failure
	}
	if h.aside[h.chain.nodes.place(owner, path)] {
		return h.chain.DB.Get(heldKey(owner, path))
	}
	reader, err := h.chain.Blocks.TrieDB().NodeReader(h.latest)
	if err != nil {
		return nil, err
	}
	return reader.Node(owner, path, hash)
}

// Release lets the state go, and with it whatever a crash left of an earlier one.
func (h *Held) Release() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.chain.held.Store(nil)
	h.failure = errors.New("the state is no longer held")
	if !h.chain.Pruned {
		return nil
	}
	return h.chain.DB.DeleteRange([]byte(heldPrefix), []byte(heldLimit))
}
