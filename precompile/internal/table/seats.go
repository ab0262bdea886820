package table

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/zbc"
)

// hashTags open a seat's word that holds the 20 bytes of another type of account, not
// a ZBC key. A seat is only ever given to an account that has acted, and nobody
// can find a key that they can sign for with 96 chosen bits.
var hashTags = [...]string{
	zbc.TypeEthereum: "EVM address:",
	zbc.TypeBitcoin:  "Bitcoin (1):", zbc.TypeBitcoinP2PKH: "Bitcoin (5):", zbc.TypeBitcoinP2WPKH: "Bitcoin (7):",
}

const tagSize = common.HashLength - common.AddressLength

// Account reads the account kept at an offset from an app's head.
func (c *Call) Account(a *App, offset uint16) zbc.Account {
	word := c.Word(a, offset)
	if kind := slices.Index(hashTags[:], string(word[:tagSize])); kind >= 0 && offset < TermsOffset {
		return zbc.HashAccount(zbc.AccountType(kind), [20]byte(word[tagSize:]))
	}
	return zbc.KeyAccount(word)
}

// Seated is the account in a seat.
func (c *Call) Seated(a *App, seat uint8) zbc.Account { return c.Account(a, SeatsOffset+uint16(seat)) }

func (c *Call) accounts(a *App, offset uint16, count uint8) []zbc.Account {
	list := make([]zbc.Account, count)
	for i := range list {
		list[i] = c.Account(a, offset+uint16(i))
	}
	return list
}

// SetAccount keeps an account at an offset from an app's head.
func (c *Call) SetAccount(a *App, offset uint16, account zbc.Account) {
	word := account.PublicKey()
	if tag := hashTags[account.Type()]; tag != "" {
		copy(word[tagSize:], word[:])
		copy(word[:], tag)
	}
	c.SetWord(a, offset, word)
}

// WantSeats asks for a full app's terms and seats, with any more of its words,
// and reports whether they are here.
func (c *Call) WantSeats(a *App, more ...uint16) bool {
	keys := []common.Hash{a.Key(TermsOffset)}
	for _, offset := range more {
		keys = append(keys, a.Key(offset))
	}
	for seat := range uint16(a.Seats) {
		keys = append(keys, a.Key(SeatsOffset+seat))
	}
	return c.Want(keys...) && (c.Word(a, TermsOffset)[2]&flagToken == 0 || c.Want(a.Key(tokenOffset)))
}

// SeatOfActor finds the actor among an app's first count seats.
func (c *Call) SeatOfActor(a *App, count uint8) (uint8, error) {
	seat := slices.Index(c.accounts(a, SeatsOffset, count), c.Actor.Account)
	if seat < 0 {
		return 0, iapps.ErrNotSeated.With(a.ID, c.Actor.Account)
	}
	return uint8(seat), nil
}

// LiveSeatOfActor also refuses a seat that is out of the game.
func (c *Call) LiveSeatOfActor(a *App) (uint8, error) {
	seat, err := c.SeatOfActor(a, a.Seats)
	if err == nil && a.Kind.IsOut(a, seat) {
		err = iapps.ErrSeatIsOut.With(a.ID, seat)
	}
	return seat, err
}
