package monopoly

import "github.com/parlor-chain/parlor/engines/game"

// Advise implements game.Advisor. A street counts at its price in the end and
// earns rent until then, so the bot buys whenever it would keep enough for the
// dearest bill on the board, and stretches further to make or spoil a pair.
func (engine) Advise(p game.Position, _ uint64) []byte {
	t, err := loadUnfinished(p)
	if err != nil {
		return nil
	}
	if !t.offered {
		return []byte{roll}
	}
	mover := t.players[p.Turn]
	reserve := t.dearestBill(p.Turn)
	if t.owners[partner(mover.square)] != bank {
		reserve /= 2
	}
	if mover.cash-squares[mover.square].price >= reserve {
		return []byte{buy}
	}
	return []byte{pass}
}

func (t *table) dearestBill(seat uint8) int {
	dearest := 0
	for square := range uint8(squareCount) {
		if t.owners[square] != ownerOf(seat) {
			dearest = max(dearest, squares[square].tax+t.rent(square))
		}
	}
	return dearest
}
