package chain

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/trie/trienode"
	"github.com/stretchr/testify/require"
)

func TestNodeCacheServesOnlyTheHashAskedForAndStaysInItsLimit(t *testing.T) {
	const room, size = 10, 100
	cache := newNodeCache(room * (nodeOverhead + size))
	for version := range byte(3) {
		cache.put(1, trienode.Node{Hash: common.Hash{version}, Blob: make([]byte, size)})
	}
	_, stale := cache.get(1, common.Hash{1})
	_, latest := cache.get(1, common.Hash{2})
	require.False(t, stale)
	require.True(t, latest)
	require.Equal(t, nodeOverhead+size, cache.bytes)

	for place := range uint64(100) {
		cache.put(place, trienode.Node{Hash: common.Hash{9}, Blob: make([]byte, size)})
	}
	require.Len(t, cache.nodes, room)
}
