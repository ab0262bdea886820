package client

import (
	"fmt"
	"time"

	"github.com/parlor-chain/parlor/api"
)

// A clock is short if it is less than the chain's own, and also less than one of these.
const (
	shortClockBlocks = 60
	shortClockTime   = 2 * time.Minute
)

const manyKeepAlives = 20

// JoinWarnings lists, in plain words, the ways in which an app's terms could be
// used against whoever joins it.
func JoinWarnings(app *api.App, chain api.ChainInfo) []string {
	if app.Status != api.StatusOpen {
		return nil
	}
	var warnings []string
	if app.SeatCount >= 3 && app.Stake > 0 && len(app.Invited) == 0 {
		warnings = append(warnings, "anyone may take the other seats, and seats that collude can resign to share the pot when you are about to win")
	}
	if app.Name == "battleship" && app.Variant != "audited" {
		warnings = append(warnings, "this Battleship is not audited, so a creator who placed no ships is sure to win")
	}
	if app.KeepAlives == nil {
		warnings = append(warnings, "keep-alives are not limited, so a losing seat can stall for as long as it pays the fees")
	} else if *app.KeepAlives > manyKeepAlives {
		warnings = append(warnings, fmt.Sprintf("each seat has %d keep-alives, so a losing seat can stall for a long time", *app.KeepAlives))
	}
	span := time.Duration(float64(app.Clock) * chain.BlockTime * float64(time.Second))
	if app.Clock < chain.MoveBlocks && (app.Clock < shortClockBlocks || (span > 0 && span < shortClockTime)) {
		warnings = append(warnings, fmt.Sprintf("the clock is short: a seat that takes over %d blocks for a move can lose its stake", app.Clock))
	}
	return warnings
}
