package precompile

import (
	"cmp"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/fair/mines"
)

func (minesKind) open(c *call, o opening) error {
	if err := checkSolo(o); err != nil {
		return err
	}
	params, err := mines.DecodeParams(o.params)
	if err != nil {
		return errBadParams.with(o.game, err.Error())
	}
	opponent, err := c.namedHouse(o)
	if err != nil {
		return err
	}
	commitment := common.Hash(params.Commitment)
	key := offerKey(opponent, commitment)
	c.store.Want(totalsKey, c.actor.key(), houseKey(opponent), key)
	if !c.store.Spend(openRoundGas) {
		return errIncomplete
	}

	h, offered := c.house(opponent), c.offer(key)
	w := wager{reserve: mines.Reserve(o.stake, params.Mines, offered.maxMultiplier), maxMultiplier: offered.maxMultiplier}
	if err := cmp.Or(offered.admits(opponent, o, params), h.needs(w.reserve)); err != nil {
		return err
	}
	// The stake is the player's part of the reserve, and the bankroll puts up the rest.
	h.bankroll -= sub(w.reserve, o.stake)
	if h.reserved, err = add(h.reserved, w.reserve); err != nil {
		return err
	}
	h.open++
	c.retire(h, key, commitmentUsed)
	c.setHouse(h)
	w.nonce = c.nextMinesNonce()

	o.clock = offered.clock
	a := c.newApp(o)
	a.phase, a.state = phasePlaying, mines.NewRound(params.Mines, o.stake, w.reserve).Bytes()
	a.restartClock(c.Number)
	if err := c.startSolo(a, o); err != nil {
		return err
	}
	c.setAccount(a, houseOffset, h.account)
	c.setWager(a, w, params)
	c.emit(eventRoundOpened, a.id, h.id, commitment, w.nonce, w.maxMultiplier, o.stake, w.reserve)
	return nil
}

func (c *call) namedHouse(o opening) (party, error) {
	if len(o.invited) == 0 {
		return party{}, errHouseNeeded.with()
	}
	named, err := spender(o.invited[0])
	if err == nil && named.account == c.actor.account {
		err = errOwnHouse.with(named.account)
	}
	return named, err
}

// admits checks a request for a round against a commitment's terms.
func (offered offer) admits(house party, o opening, params mines.Params) error {
	reserve, oneTile := mines.Reserve(o.stake, params.Mines, offered.maxMultiplier), mines.Payout(o.stake, params.Mines, 1)
	switch {
	case offered.status == commitmentNone:
		return errUnknownCommitment.with(house.account, common.Hash(params.Commitment))
	case offered.status != commitmentUnused:
		return errCommitmentUsed.with(common.Hash(params.Commitment))
	case o.stake < offered.minStake || o.stake > offered.maxStake:
		return errStakeOutOfRange.with(o.stake, offered.minStake, offered.maxStake)
	case o.clock != 0 && o.clock != offered.clock:
		return errBadClock.with(o.clock, offered.clock, offered.clock)
	case reserve < oneTile:
		return errReserveTooSmall.with(reserve, oneTile)
	}
	return nil
}

func (c *call) nextMinesNonce() uint64 {
	record := c.ledger(c.actor)
	record.minesNonce++
	c.setLedger(c.actor, record)
	return record.minesNonce - 1
}
