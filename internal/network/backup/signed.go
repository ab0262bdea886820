package backup

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// ErrNoFloor means that nothing says how far a validator has signed.
var ErrNoFloor = errors.New("the folder's " + home.LastSignedFile + " is missing or damaged, and a validator that signs a height twice can fork the chain")

// Floor is a height above which a validator has signed nothing.
type Floor struct {
	Height  uint64
	Network common.Hash // zero if the operator gave the height
}

// FloorFrom works out a floor from a node that is at the head of the chain.
func FloorFrom(info api.ChainInfo, now time.Time) (Floor, error) {
	// The validator may have voted on the next block, and on one more if that is on its way to this node.
	const inFlight = 2
	blockTime := max(time.Duration(info.BlockTime*float64(time.Second)), time.Second)
	age := max(now.Sub(time.Unix(int64(info.Timestamp), 0)), 0)
	if age > 30*time.Second+2*blockTime {
		return Floor{}, fmt.Errorf("that node's last block, %d, is %s old, so it is behind or the chain has stopped: ask another, or give --signed-through",
			info.BlockNumber, age.Round(time.Second))
	}
	return Floor{Height: uint64(info.BlockNumber) + uint64(age/blockTime) + inFlight, Network: info.NetworkID}, nil
}

// signed is a home.Signed as it is on disk.
type signed struct {
	home.Signed
	text []byte
}

// readSigned returns nil if the folder's record is missing or damaged.
func readSigned(h home.Home) *signed {
	record, text, err := h.LastSigned()
	if err != nil {
		return nil
	}
	return &signed{record, []byte(text)}
}

// record is the start of the height after the floor, before any step of it.
func (f Floor) record(h home.Home) (*signed, error) {
	if f.Height >= math.MaxInt64 {
		return nil, fmt.Errorf("no chain reaches height %d", f.Height)
	}
	if f.Network != (common.Hash{}) {
		g, err := h.Genesis()
		if err != nil {
			return nil, errors.New("there is no genesis to check that node's network against: give --signed-through")
		}
		if g.NetworkID() != f.Network {
			return nil, fmt.Errorf("that node is on network %s, and this one is on %s", f.Network, g.NetworkID())
		}
	}
	record := &signed{Signed: home.Signed{Height: int64(f.Height) + 1}}
	text, err := json.Marshal(record)
	record.text = text
	return record, err
}

// latest is the furthest of the records that there are, and the first of equals.
func latest(records ...*signed) *signed {
	records = slices.DeleteFunc(records, func(record *signed) bool { return record == nil })
	if len(records) == 0 {
		return &signed{text: []byte(home.NothingSigned)}
	}
	return slices.MaxFunc(records, func(a, b *signed) int {
		return cmp.Or(cmp.Compare(a.Height, b.Height), cmp.Compare(a.Round, b.Round), cmp.Compare(a.Step, b.Step))
	})
}

// through is the last height at which anything may have been signed.
func (s *signed) through() uint64 {
	if s.Step == 0 && s.Height > 0 {
		return uint64(s.Height - 1)
	}
	return uint64(s.Height)
}
