package methods

import (
	"github.com/ethereum/go-ethereum/common/lru"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/node/internal/chain"
)

// bookmarksKept is how many apps have one. Each is about 9 KB.
const bookmarksKept = 1024

// bookmark is a replay as it stood where a page began.
type bookmark[Replay any] struct {
	// head is a block that has every move so far. Only evm_revert takes one away.
	head *types.Header
	// from is the page's start, in the query's own unit, and ply its first move.
	from, ply uint32
	replay    Replay
}

// bookmarks spare each page of a long game, and each update, a replay from its first move.
type bookmarks[Replay any] struct {
	chain *chain.Chain
	byApp *lru.Cache[uint64, bookmark[Replay]]
}

func newBookmarks[Replay any](c *chain.Chain) bookmarks[Replay] {
	return bookmarks[Replay]{c, lru.NewCache[uint64, bookmark[Replay]](bookmarksKept)}
}

// before finds a bookmark that is not past from. Its replay is shared, so change only a copy.
func (b bookmarks[Replay]) before(app uint64, from uint32) (bookmark[Replay], bool) {
	mark, found := b.byApp.Get(app)
	return mark, found && mark.from <= from && b.chain.Blocks.GetCanonicalHash(mark.head.Number.Uint64()) == mark.head.Hash()
}
