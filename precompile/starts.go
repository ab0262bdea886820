package precompile

import "github.com/ethereum/go-ethereum/common"

// startHeights holds, for each game that was added after the first release, its
// first block on each network that was already running, by network ID. On any
// other network the game exists from genesis. Entries never change or go.
var startHeights = map[uint8]map[common.Hash]uint64{}

// checkStarted refuses a game that does not exist yet. A number with no game
// reads the network ID too, so that refusing it costs the same gas in a release
// that has the game as in one that does not, and old blocks replay.
func (c *call) checkStarted(number uint8) error {
	heights, late := startHeights[number]
	switch known := listings[number] != nil; {
	case known && !late:
		return nil
	case !c.store.Want(networkKey):
		return errIncomplete
	case !known || c.Number < heights[c.networkID()]:
		return errUnknownGame.with(number)
	}
	return nil
}
