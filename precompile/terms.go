package precompile

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/zbc"
)

// terms is the part of an app that an ordinary move does not need. By byte:
//
//	0      seats taken
//	1      accounts invited
//	2      1 if hosted
//	3      keep-alives allowed to each seat
//	4-9    keep-alives used, by seat
//	10-17  stake
//	18-25  the block in which it started
//	26-28  its result: outcome, seat, the game's ending
//	29     in hold'em, the seats that shared the pot
//	30     in hold'em, 1 if the dealer has accepted
//	31     1, so that the word is never zero
type terms struct {
	joined, invited  uint8
	hosted, accepted bool
	keepAlives       uint8
	keepAlivesUsed   [game.MaxSeats]uint8
	stake            zbc.Amount
	started          uint64
	result           result
}

func (c *call) terms(a *app) terms {
	word := c.store.Get(a.key(termsOffset))
	return terms{
		joined:         min(word[0], a.seats),
		invited:        min(word[1], a.seats),
		hosted:         word[2] != 0,
		accepted:       word[30] != 0,
		keepAlives:     word[3],
		keepAlivesUsed: [game.MaxSeats]uint8(word[4:]),
		stake:          zbc.Amount(be.Uint64(word[10:])),
		started:        be.Uint64(word[18:]),
		result:         result{outcome: word[26], seat: word[27], ending: word[28], sharers: word[29]},
	}
}

func (c *call) setTerms(a *app, t terms) {
	word := common.Hash{0: t.joined, 1: t.invited, 3: t.keepAlives, 26: t.result.outcome, t.result.seat, t.result.ending, t.result.sharers, 31: 1}
	if t.hosted {
		word[2] = 1
	}
	if t.accepted {
		word[30] = 1
	}
	copy(word[4:], t.keepAlivesUsed[:])
	be.PutUint64(word[10:], uint64(t.stake))
	be.PutUint64(word[18:], t.started)
	c.store.Set(a.key(termsOffset), word)
}

// addressTag opens a seat's word that holds an EVM address, not a ZBC key. A
// seat is only ever given to an account that has acted, and nobody can find a
// key that they can sign for with 96 chosen bits.
const addressTag = "EVM address:"

// account reads the account kept at an offset from an app's head.
func (c *call) account(a *app, offset uint16) zbc.Account {
	word := c.store.Get(a.key(offset))
	if offset < termsOffset && string(word[:len(addressTag)]) == addressTag {
		return zbc.EVMAccount(common.Address(word[len(addressTag):]))
	}
	return zbc.KeyAccount(word)
}

func (c *call) accounts(a *app, offset uint16, count uint8) []zbc.Account {
	list := make([]zbc.Account, count)
	for i := range list {
		list[i] = c.account(a, offset+uint16(i))
	}
	return list
}

func (c *call) setAccount(a *app, offset uint16, account zbc.Account) {
	word := account.PublicKey()
	if address, isEVM := account.Address(); isEVM {
		copy(word[copy(word[:], addressTag):], address[:])
	}
	c.store.Set(a.key(offset), word)
}

// wantTable asks for a full app's terms and seats, with any more of its words,
// and reports whether they are here.
func (c *call) wantTable(a *app, more ...uint16) bool {
	keys := []common.Hash{a.key(termsOffset)}
	for _, offset := range more {
		keys = append(keys, a.key(offset))
	}
	for seat := range uint16(a.seats) {
		keys = append(keys, a.key(seatsOffset+seat))
	}
	return c.store.Want(keys...)
}

// seatOfActor finds the actor among an app's first count seats.
func (c *call) seatOfActor(a *app, count uint8) (uint8, error) {
	seat := slices.Index(c.accounts(a, seatsOffset, count), c.actor.account)
	if seat < 0 {
		return 0, errNotSeated.with(a.id, c.actor.account)
	}
	return uint8(seat), nil
}
