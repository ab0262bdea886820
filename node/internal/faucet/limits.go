package faucet

import (
	"fmt"
	"slices"
	"time"

	"github.com/parlor-chain/parlor/api"
)

const day = 24 * 60 * 60

// allows checks a new grant against those of the last day, oldest first. Of the
// limits that it would pass, the refusal names the one that lasts longest.
func (c Config) allows(grants []grant, next grant) error {
	sameAccount, sameClient, left := 0, 0, c.Daily-next.Amount
	// Counting back from the newest, the first grant to leave no room is the one whose end must be waited for.
	for _, g := range slices.Backward(grants) {
		if g.Account == next.Account {
			sameAccount++
		}
		if g.Client == next.Client {
			sameClient++
		}
		var limit string
		switch {
		case sameAccount >= c.PerAccount:
			limit = "the faucet pays an account " + times(c.PerAccount) + " a day, and this one has had that"
		case sameClient >= c.PerIP:
			limit = "the faucet pays " + times(c.PerIP) + " a day for one IP address, and yours has had that"
		case g.Amount > left:
			limit = fmt.Sprintf("the faucet gives at most %v ZBC a day in all, and has reached that", c.Daily)
		default:
			left -= g.Amount
			continue
		}
		return refusal(limit, next.Time, g.Time+day)
	}
	return nil
}

// refusal rounds its times up to the minute.
func refusal(limit string, now, until uint64) error {
	minutes := (until - now + 59) / 60
	at := time.Unix(int64(until+59), 0).UTC().Format("15:04 UTC on 2 January")
	return api.Errorf(api.CodeFaucet, "%s: come back in %d h %d min, at %s", limit, minutes/60, minutes%60, at)
}

func times(count int) string {
	if count == 1 {
		return "once"
	}
	return fmt.Sprintf("%d times", count)
}
