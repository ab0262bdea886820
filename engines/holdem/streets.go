package holdem

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/holdem/internal/betting"
	"github.com/parlor-chain/parlor/engines/holdem/internal/rank"
)

const flopSize = 3

func (t *Table) fold(seat uint8, _ []byte, _ game.Vault) error {
	t.bets.Fold(seat)
	return t.afterBet(nil)
}

func (t *Table) check(uint8, []byte, game.Vault) error { return t.afterBet(t.bets.Check()) }

func (t *Table) call(uint8, []byte, game.Vault) error { return t.afterBet(t.bets.Call()) }

func (t *Table) raise(_ uint8, body []byte, _ game.Vault) error {
	return t.afterBet(t.bets.RaiseTo(int(binary.LittleEndian.Uint16(body))))
}

func (t *Table) afterBet(refusal error) error {
	if refusal == nil {
		t.proceed()
	}
	return refusal
}

// proceed finds what the hand needs next.
func (t *Table) proceed() {
	if _, open := t.bets.Turn(); open && t.bets.In.Len() > 1 {
		t.await(PhaseBet)
		return
	}
	t.bets.EndStreet(t.bigBlind())
	switch {
	case t.bets.In.Len() <= 1:
		t.settle([MaxSeats]uint32{})
	case t.opened < boardSize:
		t.await(PhaseBoard)
	default:
		t.await(PhaseShowdown)
	}
}

// duePlaces lists the places that the dealer must open now.
func (t *Table) duePlaces() (places []uint8) {
	end := t.opened
	switch t.phase {
	case PhaseShowdown:
		for seat := range t.bets.In.All() {
			places = append(places, t.holePlace(seat), t.holePlace(seat)+1)
		}
	case PhaseHindsight:
		end = boardSize
	case PhaseBoard:
		end = min(max(t.opened+1, flopSize), boardSize)
	default:
	}
	for card := t.opened; card < end; card++ {
		places = append(places, t.boardPlace()+card)
	}
	return places
}

func (t *Table) open(_ uint8, body []byte, vault game.Vault) error {
	places, openings := t.duePlaces(), openingsIn(body)
	hashes, cards := wordsAt(vault, places), make([]Card, len(places))
	for i, opening := range openings {
		if opening.Hash() != hashes[i] {
			return fmt.Errorf("opening %d does not hash to place %d of the final deck", i+1, places[i]+1)
		}
		cards[i] = cardNamed(opening.Card())
	}
	if fault := t.faultIn(cards); fault != Ongoing {
		t.end(fault)
		return nil
	}
	if t.phase == PhaseShowdown {
		t.showDown(cards)
		return nil
	}
	t.opened += uint8(copy(t.board[t.opened:], cards))
	if t.phase == PhaseHindsight {
		t.nextHand()
		return nil
	}
	t.played = t.opened
	t.proceed()
	return nil
}

func wordsAt(vault game.Vault, places []uint8) [][wordSize]byte {
	words := make([][wordSize]byte, len(places))
	for i, place := range places {
		words[i] = vault.Word(placeWords + place)
	}
	return words
}

// faultIn judges cards that the deck is proved to hold, beside the board so far.
func (d *deal) faultIn(cards []Card) Ending {
	for i, card := range cards {
		switch {
		case card == noCard:
			return NotACard
		case slices.Contains(cards[:i], card), slices.Contains(d.board[:d.opened], card):
			return DealtTwice
		}
	}
	return Ongoing
}

func (t *Table) showDown(cards []Card) {
	var strength [MaxSeats]uint32
	for seat := range t.bets.In.All() {
		t.shown[seat], cards = [2]Card(cards), cards[2:]
		strength[seat] = uint32(rank.Of(slices.Concat(t.shown[seat][:], t.board[:])))
	}
	t.settle(strength)
}

// settle pays the pots. A decided game ends here, and owes no hindsight.
func (t *Table) settle(strength [MaxSeats]uint32) {
	t.won = t.bets.Award(strength)
	for seat := range t.live.All() {
		if t.bets.Seats[seat].Stack == 0 {
			t.live &^= betting.Only(seat)
		}
	}
	switch {
	case t.live.Len() <= 1:
		t.end(LastSeat)
	case t.opened < boardSize:
		t.await(PhaseHindsight)
	default:
		t.nextHand()
	}
}

func (t *Table) nextHand() {
	t.hand++
	t.bets.Button = t.live.After(t.bets.Button)
	// On coming down to two, the big blind moves on, so that nobody posts it twice running.
	if t.live.Len() == 2 {
		t.bets.Button = t.live.After(t.live.After(t.bigBlindSeat))
	}
	t.reshuffle()
}

func (t *Table) reshuffle() {
	t.shuffles++
	t.await(PhaseDeck)
}

// Legal lists the bets open to the seat to act: of its raises, only the least
// and the greatest. Other moves hold secrets, and cannot be listed.
func (t *Table) Legal() [][]byte {
	if t.phase != PhaseBet {
		return nil
	}
	options, moves := t.bets.Options(), [][]byte{{Fold}, {Check}}
	if options.Call > 0 {
		moves[1] = []byte{Call}
	}
	if options.MinTo > 0 {
		moves = append(moves, RaiseTo(options.MinTo), RaiseTo(options.MaxTo))
	}
	slices.SortFunc(moves, slices.Compare)
	return slices.CompactFunc(moves, slices.Equal)
}
