package precompile

import (
	"math/bits"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

// house is an account's record as a Mines house. Its head's fields, by byte:
//
//	0-7    bankroll
//	8-11   open rounds
//
// and its body:
//
//	0-7    reserved
//	8-11   rounds ended
//	12-15  faults
//	16-47  a bit for each slot that holds an unused commitment
type house struct {
	party
	bankroll, reserved   zbc.Amount
	open, rounds, faults uint32
	filled               [api.MaxUnusedCommitments / 8]byte
}

const (
	houseBodySize = 48
	slotsOffset   = 256
)

func houseKey(p party) common.Hash { return store.HeadKey(tableHouses, p.id[:28]) }

func (c *call) house(p party) *house {
	head := c.store.GetHeaded(houseKey(p))
	var body [houseBodySize]byte
	copy(body[:], head.Body)
	return &house{
		party: p, bankroll: zbc.Amount(be.Uint64(head.Fields[:])), open: be.Uint32(head.Fields[8:]),
		reserved: zbc.Amount(be.Uint64(body[:])), rounds: be.Uint32(body[8:]), faults: be.Uint32(body[12:]), filled: [32]byte(body[16:]),
	}
}

func (c *call) setHouse(h *house) {
	head := store.Headed{Body: make([]byte, houseBodySize)}
	be.PutUint64(head.Fields[:], uint64(h.bankroll))
	be.PutUint32(head.Fields[8:], h.open)
	be.PutUint64(head.Body, uint64(h.reserved))
	be.PutUint32(head.Body[8:], h.rounds)
	be.PutUint32(head.Body[12:], h.faults)
	copy(head.Body[16:], h.filled[:])
	c.store.SetHeaded(houseKey(h.party), head)
}

// slotKey names a word that lists a commitment. A freed one stays, as cheap to refill.
func (h *house) slotKey(slot uint8) common.Hash {
	return store.At(houseKey(h.party), slotsOffset+uint16(slot))
}

func (h *house) free(slot uint8) { h.filled[slot/8] &^= 1 << (slot % 8) }

// fill takes the lowest free slot, if there is one.
func (h *house) fill() (slot uint8, ok bool) {
	for i, eight := range h.filled {
		if bit := bits.TrailingZeros8(^eight); bit < 8 {
			h.filled[i] |= 1 << bit
			return uint8(8*i + bit), true
		}
	}
	return 0, false
}

// slots lists those that hold an unused commitment.
func (h *house) slots() (slots []uint8) {
	for slot := range api.MaxUnusedCommitments {
		if h.filled[slot/8]&(1<<(slot%8)) != 0 {
			slots = append(slots, uint8(slot))
		}
	}
	return slots
}

func (h *house) needs(amount zbc.Amount) error {
	if h.bankroll < amount {
		return errInsufficientBankroll.with(h.account, h.bankroll, amount)
	}
	return nil
}

func (c *call) fundBankroll(args sol.Args) error {
	amount, err := units(args.Word(0))
	if err != nil {
		return err
	}
	h := c.house(c.actor)
	if err := c.debit(c.actor, amount); err != nil {
		return err
	}
	if h.bankroll, err = add(h.bankroll, amount); err != nil {
		return err
	}
	c.setHouse(h)
	c.emit(eventBankrollFunded, h.id, amount)
	return nil
}

func (c *call) withdrawBankroll(args sol.Args) error {
	amount, err := units(args.Word(0))
	if err != nil {
		return err
	}
	h := c.house(c.actor)
	if err := h.needs(amount); err != nil {
		return err
	}
	h.bankroll -= amount
	c.setHouse(h)
	c.emit(eventBankrollWithdrawn, h.id, amount)
	return c.credit(c.actor, amount)
}
