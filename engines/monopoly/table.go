package monopoly

import (
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/bitpack"
)

const (
	maxSeats  = 4
	stateSize = 16

	// Every price, rent and tax is a multiple of coin.
	coin = 5
	// maxCash bounds all seats' cash together, so that any one's fits its
	// field after a move. Play cannot pass 22,000: 20 laps for each of four.
	maxCash = 40_000

	// Stored in place of a square.
	jailedMark = squareCount
	outMark    = squareCount + 1

	ownerKinds = maxSeats + 1
)

// owner is the bank, or a seat + 1.
type owner uint8

const bank owner = 0

func ownerOf(seat uint8) owner { return owner(seat + 1) }

func (o owner) seat() uint8 { return uint8(o - 1) }

type player struct {
	cash   int
	square uint8
	jailed bool // with a turn to miss
	out    bool // as are the seats that a smaller game lacks
}

type table struct {
	players [maxSeats]player
	owners  [squareCount]owner
	rounds  uint8
	offered bool
	dice    [2]uint8
	roller  uint8
}

// standing counts the seats still in play.
func (t *table) standing() int {
	count := 0
	for _, pl := range t.players {
		if !pl.out {
			count++
		}
	}
	return count
}

func load(p game.Position) (table, error) {
	if !p.Fits(&info) || len(p.State) != stateSize {
		return table{}, game.ErrBadPosition
	}
	var t table
	fields := bitpack.Over(p.State)
	for seat := range t.players {
		pl := player{cash: coin * int(fields.Read(13)), square: fields.Byte(5)}
		switch pl.square {
		case jailedMark:
			pl.square, pl.jailed = jail, true
		case outMark:
			pl.square, pl.out = 0, true
		}
		t.players[seat] = pl
	}
	for street := 1; street < squareCount; street += pairStride {
		pair := owner(fields.Read(5))
		t.owners[street], t.owners[street+1] = pair%ownerKinds, pair/ownerKinds
	}
	t.rounds, t.offered = fields.Byte(6), fields.Flag()
	t.dice, t.roller = [2]uint8{fields.Byte(3), fields.Byte(3)}, fields.Byte(2)
	if !t.makesSense(p) {
		return table{}, game.ErrBadPosition
	}
	return t, nil
}

func (t *table) makesSense(p game.Position) bool {
	cash := 0
	for seat, pl := range t.players {
		if pl.square >= squareCount || seat >= int(p.Seats) && !pl.out {
			return false
		}
		cash += pl.cash
	}
	for _, holder := range t.owners {
		if holder != bank && (holder.seat() >= p.Seats || t.players[holder.seat()].out) {
			return false
		}
	}
	if mover := t.players[p.Turn]; t.offered {
		if price := squares[mover.square].price; price == 0 || price > mover.cash || t.owners[mover.square] != bank {
			return false
		}
	}
	return cash <= maxCash && t.rounds <= maxRounds && max(t.dice[0], t.dice[1]) <= 6 && t.roller < p.Seats
}

// loadUnfinished is load for a position in which p.Turn is to move.
func loadUnfinished(p game.Position) (table, error) {
	t, err := load(p)
	if err != nil || t.rounds == maxRounds || t.standing() < 2 || t.players[p.Turn].out || t.players[p.Turn].jailed {
		return table{}, game.ErrBadPosition
	}
	return t, nil
}

func (t *table) store(state []byte) {
	fields := bitpack.Over(state)
	for _, pl := range t.players {
		fields.Write(13, uint16(pl.cash/coin))
		switch {
		case pl.out:
			fields.Write(5, outMark)
		case pl.jailed:
			fields.Write(5, jailedMark)
		default:
			fields.Write(5, uint16(pl.square))
		}
	}
	for street := 1; street < squareCount; street += pairStride {
		fields.Write(5, uint16(t.owners[street]+ownerKinds*t.owners[street+1]))
	}
	fields.Write(6, uint16(t.rounds))
	fields.WriteFlag(t.offered)
	fields.Write(3, uint16(t.dice[0]))
	fields.Write(3, uint16(t.dice[1]))
	fields.Write(2, uint16(t.roller))
}
