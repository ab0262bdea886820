package precompile

import (
	"cmp"
	"slices"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

// opening is a request for a new app.
type opening struct {
	game       uint8
	seats      uint64
	stake      zbc.Amount
	invited    [][]byte
	params     []byte
	clock      uint32 // 0 for the chain's
	keepAlives uint8
	hosted     bool
}

// challenge is the invitation list for a named opponent, if there is one.
func challenge(opponent []byte) [][]byte {
	if len(opponent) == 0 {
		return nil
	}
	return [][]byte{opponent}
}

func (c *call) createApp(args sol.Args) ([]byte, error) {
	return c.createFromArgs(args, 0, abi.NoKeepAliveLimit)
}

func (c *call) createAppWithClock(args sol.Args) ([]byte, error) {
	return c.createFromArgs(args, args.Uint32(5), args.Uint8(6))
}

func (c *call) createFromArgs(args sol.Args, clock uint32, keepAlives uint8) ([]byte, error) {
	stake, err := units(args.Word(2))
	if err != nil {
		return nil, err
	}
	err = c.open(opening{
		game: args.Uint8(0), seats: args.Uint64(1), stake: stake, invited: challenge(args.Bytes(3)), params: args.Bytes(4),
		clock: clock, keepAlives: keepAlives,
	})
	return sol.Encode(c.created), err
}

func (c *call) hostApp(args sol.Args) ([]byte, error) {
	stake, err := units(args.Word(1))
	if err != nil {
		return nil, err
	}
	list := args.List(2)
	o := opening{
		game: args.Uint8(0), seats: list.Len, stake: stake, params: args.Bytes(3),
		clock: args.Uint32(4), keepAlives: args.Uint8(5), hosted: true,
	}
	for i := range min(list.Len, game.MaxSeats) {
		// An item outside the calldata reads as empty, which is no ZBC account.
		account, _ := list.At(i)
		o.invited = append(o.invited, account)
	}
	err = c.open(o)
	return sol.Encode(c.created), err
}

func (c *call) open(o opening) error {
	if err := c.checkStarted(o.game); err != nil {
		return err
	}
	return listings[o.game].kind.open(c, o)
}

// newApp numbers an app, and puts it on the chain's clock unless it has its own.
func (c *call) newApp(o opening) *app {
	totals := c.totals()
	totals.apps++
	c.setTotals(totals)
	c.created = totals.apps
	return &app{
		id: totals.apps, listing: listings[o.game], phase: phaseOpen, seats: uint8(o.seats), first: noFirst,
		clock: cmp.Or(o.clock, totals.moveBlocks),
	}
}

func (c *call) announce(a *app, o opening) {
	c.emit(eventAppCreated, a.id, c.actor.id, o.game, a.seats, o.stake, a.clock, o.keepAlives, o.hosted, o.invited, o.params)
}

// checkClock allows 0, which stands for the chain's own.
func checkClock(clock uint32) error {
	if clock != 0 && (clock < minClock || clock > maxClock) {
		return errBadClock.with(clock, uint32(minClock), uint32(maxClock))
	}
	return nil
}

func (engineKind) open(c *call, o opening) error {
	return c.openSeated(o, func(a *app, _ []zbc.Account) (err error) {
		if a.info.JoinerFirst {
			a.turn = a.seats - 1 // in no other position would the engine know its opening state
		}
		if a.state, err = a.engine.Start(a.seats, o.params, c.vault(a.id)); err != nil {
			return errBadParams.with(o.game, err.Error())
		}
		return nil
	})
}

// openSeated opens a game that others must join. setUp gives it its state.
func (c *call) openSeated(o opening, setUp func(a *app, invited []zbc.Account) error) error {
	invited, err := c.checkSeats(o, &listings[o.game].info)
	if err = cmp.Or(err, checkClock(o.clock)); err != nil {
		return err
	}
	if _, ok := o.stake.Times(o.seats); !ok {
		return errAmountTooLarge.with(o.stake)
	}
	if !c.store.Want(totalsKey, c.actor.key()) {
		return errIncomplete
	}

	a := c.newApp(o)
	if err := setUp(a, invited); err != nil {
		return err
	}
	for i, account := range invited {
		c.setAccount(a, invitedOffset+uint16(i), account)
	}
	t := terms{stake: o.stake, invited: uint8(len(invited)), hosted: o.hosted, keepAlives: o.keepAlives}
	c.saveApp(a)
	c.setTerms(a, t)
	c.announce(a, o)
	if o.hosted {
		return nil
	}
	return c.sit(a, t)
}

// checkSeats checks who is to sit, and returns the accounts invited.
func (c *call) checkSeats(o opening, info *game.Info) ([]zbc.Account, error) {
	if !o.hosted && !c.actor.account.IsZBC() {
		return nil, errSeatNeedsZBC
	}
	var invited []zbc.Account
	for _, data := range o.invited {
		account, err := zbc.DecodeAccount(data)
		switch {
		case err != nil || !account.IsZBC():
			return nil, errSeatNeedsZBC
		case slices.Contains(invited, account), !o.hosted && account == c.actor.account:
			return nil, errRepeatedAccount.with(account)
		}
		invited = append(invited, account)
	}
	switch {
	case o.seats < uint64(info.MinSeats) || o.seats > uint64(info.MaxSeats):
		return nil, errBadSeatCount.with(o.game, o.seats, info.MinSeats, info.MaxSeats)
	case o.hosted && info.JoinerFirst:
		return nil, errNotHostable.with(o.game)
	case !o.hosted && len(invited) > 0 && o.seats != 2:
		return nil, errOpponentNeedsTwoSeats.with(uint8(o.seats))
	}
	return invited, nil
}
