package precompile

import "github.com/parlor-chain/parlor/zbc"

// The values of IApps.Outcome.
const (
	outcomeNone uint8 = iota
	outcomeWin
	outcomeDraw
	outcomeResign
	outcomeTimeout
	outcomeLoss
)

// endingAgreed stands in for an engine's ending when the seats agreed a draw.
const endingAgreed = 0xff

// rakeDivisor makes the rake 100 basis points of the pot, rounded down.
const rakeDivisor = 10_000 / 100

// result is how an app ended.
type result struct {
	outcome uint8
	seat    uint8 // that won, lost a bet, resigned or ran out of time
	ending  uint8 // of a win or a draw
	sharers uint8 // a bit for each seat that shares the pot, where the outcome does not say
}

// winners lists the seats that share the pot, lowest first.
func (r result) winners(seats uint8) []int {
	winners := []int{}
	for seat := range seats {
		won := r.outcome == outcomeWin && seat == r.seat
		outlasted := (r.outcome == outcomeResign || r.outcome == outcomeTimeout) && seat != r.seat
		if r.sharers&(1<<seat) != 0 || r.sharers == 0 && (won || outlasted) {
			winners = append(winners, int(seat))
		}
	}
	return winners
}

func (r result) reason(endings []string) string {
	switch {
	case r.outcome == outcomeResign:
		return "resignation"
	case r.outcome == outcomeTimeout:
		return "out of time"
	case r.outcome == outcomeNone:
		return ""
	case int(r.ending) < len(endings):
		return endings[r.ending]
	default:
		return "agreement"
	}
}

// division is a pot shared out. The payouts and the rake add up to the pot.
type division struct {
	pot, rake zbc.Amount
	payouts   []zbc.Amount
}

func (r result) divide(stake zbc.Amount, seats uint8) (division, error) {
	pot, ok := stake.Times(uint64(seats))
	if !ok {
		return division{}, errAmountTooLarge.with(stake)
	}
	d := division{pot: pot, payouts: make([]zbc.Amount, seats)}
	winners := r.winners(seats)
	if len(winners) == 0 {
		for seat := range d.payouts {
			d.payouts[seat] = stake
		}
		return d, nil
	}
	d.rake = pot / rakeDivisor
	prize, shares := pot-d.rake, zbc.Amount(len(winners))
	for _, seat := range winners {
		d.payouts[seat] = prize / shares
	}
	d.payouts[winners[0]] += prize % shares
	return d, nil
}

// finish ends an app, and moves its pot into the ledger and the app pool.
func (c *call) finish(a *app, r result) error {
	// Until the seats are known, asking for their balances would ask for the wrong ones.
	if known, paid := c.wantTable(a), c.store.Afford(seatGas*uint64(a.seats)); !known || !paid {
		return errIncomplete
	}
	t := c.terms(a)
	d, err := r.divide(t.stake, a.seats)
	if err != nil {
		return err
	}
	t.result = r
	return c.conclude(a, t, d, r.reason(a.info.Endings))
}

// conclude records the result in an app's terms, and pays as the division says.
func (c *call) conclude(a *app, t terms, d division, reason string) error {
	a.phase, a.offers = phaseFinished, 0
	c.saveApp(a)
	c.setTerms(a, t)
	c.emit(eventAppFinished, a.id, t.result.outcome, t.result.seat, d.pot, d.rake, reason)
	for seat, amount := range d.payouts {
		if err := c.paySeat(a, uint8(seat), amount); err != nil {
			return err
		}
	}
	return c.addToPool(d.rake)
}

func (c *call) paySeat(a *app, seat uint8, amount zbc.Amount) error {
	if amount == 0 {
		return nil
	}
	payee := partyOf(c.account(a, seatsOffset+uint16(seat)))
	c.emit(eventPaid, a.id, payee.id, seat, amount)
	return c.credit(payee, amount)
}
