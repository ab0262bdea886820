package precompile

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/precompile/internal/store"
)

// lane is a ring of entries that wait for a later block's seed. Its word 0 is
// its queue, and each word after that holds two entries.
type lane struct {
	table byte
	// delay is how many blocks an entry waits: 1 or 2.
	delay uint64
	// perBlock caps what can fall due at one height, so that it always fits.
	perBlock uint16
}

var (
	diceLane      = lane{table: tableDice, delay: 1, perBlock: 256}
	firstSeatLane = lane{table: tableFirstSeats, delay: 2, perBlock: 256}
	betLane       = lane{table: tableBets, delay: 2, perBlock: 256}
)

func (l lane) capacity() uint16 { return l.perBlock * uint16(l.delay) }

func (l lane) queueKey() common.Hash { return store.PlainKey(l.table, 0) }

// place gives the word and the offset in it of a position on the ring.
func (l lane) place(position uint16) (common.Hash, int) {
	position %= l.capacity()
	return store.PlainKey(l.table, 1+position/2), int(position%2) * entrySize
}

// queue is where a lane stands. By byte:
//
//	0-1    the position of the oldest entry
//	2-3    entries
//	4-11   the block of the newest entry
//	12-13  entries added in that block
//	14-15  entries added in the block before
type queue struct {
	head, count            uint16
	newest                 uint64
	atNewest, beforeNewest uint16
}

func (c *call) queue(l lane) queue {
	word := c.store.Get(l.queueKey())
	return queue{
		head: be.Uint16(word[:]), count: be.Uint16(word[2:]), newest: be.Uint64(word[4:]),
		atNewest: be.Uint16(word[12:]), beforeNewest: be.Uint16(word[14:]),
	}
}

func (c *call) setQueue(l lane, q queue) {
	var word common.Hash
	be.PutUint16(word[:], q.head)
	be.PutUint16(word[2:], q.count)
	be.PutUint64(word[4:], q.newest)
	be.PutUint16(word[12:], q.atNewest)
	be.PutUint16(word[14:], q.beforeNewest)
	c.store.Set(l.queueKey(), word)
}

// dueIn counts a lane's entries that have waited long enough.
func (c *call) dueIn(l lane) uint16 {
	q := c.queue(l)
	var waiting uint16
	if q.newest+l.delay > c.Number {
		waiting += q.atNewest
	}
	if q.newest+l.delay > c.Number+1 {
		waiting += q.beforeNewest
	}
	return q.count - min(waiting, q.count)
}

// entry is one draw to make. By byte: 0-4 app, 5-12 transaction ID, 13 the
// move's length, 14-15 the move.
type entry struct {
	app, txID uint64
	move      []byte
}

const entrySize = 16

func (c *call) enqueue(l lane, e entry) error {
	if !c.store.Want(l.queueKey()) {
		return errIncomplete
	}
	q := c.queue(l)
	switch c.Number {
	case q.newest:
	case q.newest + 1:
		q.atNewest, q.beforeNewest = 0, q.atNewest
	default:
		q.atNewest, q.beforeNewest = 0, 0
	}
	if q.atNewest >= l.perBlock || q.count >= l.capacity() {
		return errQueueFull.with(c.Number + l.delay)
	}

	key, offset := l.place(q.head + q.count)
	word := c.store.Get(key)
	packed := word[offset : offset+entrySize]
	clear(packed)
	be.PutUint64(packed, e.app<<24)
	be.PutUint64(packed[5:], e.txID)
	packed[13] = byte(copy(packed[14:], e.move))
	c.store.Set(key, word)

	q.newest, q.count, q.atNewest = c.Number, q.count+1, q.atNewest+1
	c.setQueue(l, q)
	return nil
}

// dequeue takes a lane's oldest entries. Their words stay, as cheap to refill.
func (c *call) dequeue(l lane, count uint16) []entry {
	q := c.queue(l)
	entries := make([]entry, count)
	for i := range count {
		key, offset := l.place(q.head + i)
		word := c.store.Get(key)
		packed := word[offset : offset+entrySize]
		entries[i] = entry{
			app:  be.Uint64(packed) >> 24,
			txID: be.Uint64(packed[5:]),
			move: slices.Clone(packed[14 : 14+min(packed[13], game.MaxDiceMove)]),
		}
	}
	q.head, q.count = (q.head+count)%l.capacity(), q.count-count
	c.setQueue(l, q)
	return entries
}
