package chain

import (
	"bytes"
	"hash/maphash"
	"maps"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/trie"
	"github.com/ethereum/go-ethereum/trie/trienode"
	"github.com/ethereum/go-ethereum/triedb/database"
)

const (
	// nodeCacheBytes holds the whole state of about 100,000 games.
	nodeCacheBytes = 256 << 20
	// nodeOverhead is a node's share of the map.
	nodeOverhead = 96
)

// nodeCache keeps one trie node for each place in a trie. go-ethereum's cache
// keeps every version, so that the old push out the live. A node is served only
// if it has the hash asked for.
type nodeCache struct {
	limit int
	seed  maphash.Seed

	mu    sync.Mutex
	nodes map[uint64]trienode.Node
	bytes int
}

func newNodeCache(limit int) *nodeCache {
	return &nodeCache{limit: limit, seed: maphash.MakeSeed(), nodes: map[uint64]trienode.Node{}}
}

func (c *nodeCache) place(owner common.Hash, path []byte) uint64 {
	return maphash.Bytes(c.seed, append(append(make([]byte, 0, 3*common.HashLength), owner[:]...), path...))
}

func (c *nodeCache) get(place uint64, hash common.Hash) ([]byte, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	node, found := c.nodes[place]
	return node.Blob, found && node.Hash == hash
}

func (c *nodeCache) put(place uint64, node trienode.Node) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.remove(place)
	if !node.IsDeleted() {
		c.nodes[place], c.bytes = node, c.bytes+nodeOverhead+len(node.Blob)
	}
	// A map's order is random, which is as good a choice as any.
	for c.bytes > c.limit {
		for victim := range c.nodes {
			c.remove(victim)
			break
		}
	}
}

func (c *nodeCache) remove(place uint64) {
	if node, found := c.nodes[place]; found {
		delete(c.nodes, place)
		c.bytes -= nodeOverhead + len(node.Blob)
	}
}

type cachedReader struct {
	cache *nodeCache
	disk  database.NodeReader
}

func (r cachedReader) Node(owner common.Hash, path []byte, hash common.Hash) ([]byte, error) {
	place := r.cache.place(owner, path)
	if blob, found := r.cache.get(place, hash); found {
		return blob, nil
	}
	blob, err := r.disk.Node(owner, path, hash)
	if err == nil {
		r.cache.put(place, trienode.Node{Hash: hash, Blob: blob})
	}
	return blob, err
}

// tries is go-ethereum's state database behind the chain's nodeCache.
type tries struct {
	state.Database
	chain *Chain
}

// NodeReader implements database.NodeDatabase.
func (t tries) NodeReader(root common.Hash) (database.NodeReader, error) {
	disk, err := t.TrieDB().NodeReader(root)
	return cachedReader{t.chain.nodes, disk}, err
}

func (t tries) open(id *trie.ID) (state.Trie, error) {
	opened, err := trie.NewStateTrie(id, t)
	if err != nil {
		return nil, err
	}
	return opened, nil
}

// Commit implements state.Database.
func (t tries) Commit(update *state.StateUpdate) error {
	if update.Empty() {
		return nil
	}
	for owner, set := range update.Nodes.Sets {
		for path, node := range set.Nodes {
			t.chain.nodes.put(t.chain.nodes.place(owner, []byte(path)), *node)
		}
	}
	if !t.chain.Pruned {
		return t.archive(update)
	}
	// A pruned chain holds its recent states in memory, and recoverHead makes them again.
	// An upgrade that undoes the last one brings back a state that go-ethereum has, and may refuse to commit again.
	var err error
	if _, missing := t.TrieDB().NodeReader(update.Root); missing != nil {
		err = t.Database.Commit(update)
	}
	if held := t.chain.held.Load(); held != nil && err == nil {
		held.follow(update)
	}
	return err
}

// archive writes a state at once. go-ethereum would first decode every node
// twice, to count references for a pruning that an archive never does.
func (t tries) archive(update *state.StateUpdate) error {
	batch := t.chain.DB.NewBatch()
	defer batch.Close()
	for _, code := range update.Codes {
		rawdb.WriteCode(batch, code.Hash, code.Blob)
	}
	var nodes []*trienode.Node
	for _, set := range update.Nodes.Sets {
		nodes = slices.AppendSeq(nodes, maps.Values(set.Nodes))
	}
	// The database takes keys in order more quickly.
	slices.SortFunc(nodes, func(a, b *trienode.Node) int { return bytes.Compare(a.Hash[:], b.Hash[:]) })
	for _, node := range nodes {
		if !node.IsDeleted() {
			rawdb.WriteLegacyTrieNode(batch, node.Hash, node.Blob)
		}
	}
	return batch.Write()
}
