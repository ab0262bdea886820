// Package bot plays unattended. A Player plays one game, and Run finds games
// and plays many. Only Battleship fleets and hold'em secrets are stored:
// the rest is on the chain.
package bot

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/internal/entrant"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	scanInterval = 500 * time.Millisecond
	// partingTime bounds leaving open games once the bot is told to stop.
	partingTime = 10 * time.Second
)

type bot struct {
	Policy
	entrant *entrant.Entrant
	games   []game.Info

	playing  map[uint64]bool
	ended    chan ending
	finished int
	opened   int
	passed   map[uint64]string         // why each open app was last passed over
	undealt  map[uint64]time.Time      // since when each of its open tables has had no bond
	shunned  map[zbc.Account]time.Time // when each dealer last left it waiting

	logging sync.Mutex
	log     func(line string)
}

type ending struct {
	id  uint64
	app *api.App // nil if the bot lost track of it
}

// Run plays until ctx ends or the policy's count is reached, and then leaves
// the games that have not begun. It tells log what it does, a line at a time.
func Run(ctx context.Context, e *entrant.Entrant, policy Policy, log func(line string)) error {
	games, err := policy.repertoire()
	if err != nil {
		return err
	}
	b := &bot{Policy: policy, entrant: e, games: games, playing: map[uint64]bool{}, ended: make(chan ending), log: log}
	b.shunned = map[zbc.Account]time.Time{}
	b.say("playing as %v, for up to %v ZBC a game", e.Account(), b.MaxStake)
	ticker := time.NewTicker(scanInterval)
	defer ticker.Stop()
	complain := b.complainer("")
	for ctx.Err() == nil && (b.Count == 0 || b.finished < b.Count || len(b.playing) > 0) {
		if err := b.scan(ctx); ctx.Err() == nil {
			complain(err)
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
		case end := <-b.ended:
			b.record(end)
			if end.app == nil {
				<-ticker.C
			}
		}
	}
	for len(b.playing) > 0 {
		b.record(<-b.ended)
	}
	if b.residence != nil {
		return nil
	}
	return b.part(context.WithoutCancel(ctx))
}

// start plays an app in the background. If that fails, a later scan starts it again.
func (b *bot) start(ctx context.Context, id uint64) {
	b.playing[id] = true
	player := NewPlayer(b.entrant, b.Level)
	player.Failed = b.complainer(fmt.Sprintf("app %d: ", id))
	go func() {
		app, err := player.Play(ctx, id)
		if ctx.Err() == nil {
			player.Failed(err)
		}
		b.ended <- ending{id, app}
	}()
}

func (b *bot) record(end ending) {
	delete(b.playing, end.id)
	if end.app == nil || end.app.Outcome == nil {
		return
	}
	seat, seated := end.app.SeatOf(b.entrant.Account())
	if !seated || seat >= len(end.app.Payouts) {
		return
	}
	b.finished++
	verdict, reason := "lost", end.app.Reason
	if *end.app.Outcome == api.OutcomeDraw {
		verdict = "drew"
	} else if slices.Contains(end.app.Winners, seat) {
		verdict = "won"
	}
	if reason == "" {
		reason = string(*end.app.Outcome)
	}
	b.say("app %d: %s %s (%s), and received %v ZBC", end.id, verdict, end.app.Name, reason, end.app.Payouts[seat])
}

// part takes back the stakes of open games, which could otherwise begin and be
// lost on time while the bot is away.
func (b *bot) part(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, partingTime)
	defer cancel()
	own, err := b.ownApps(ctx)
	if err != nil {
		return fmt.Errorf("stopped without leaving any open games: %w", err)
	}
	for _, id := range slices.Sorted(maps.Keys(own)) {
		if _, seated := own[id].SeatOf(b.entrant.Account()); !seated {
			continue
		}
		if own[id].Status == api.StatusActive {
			b.say("app %d: still in play, with its deadline at block %d; start the bot again to go on", id, own[id].Deadline)
		} else if _, err := b.entrant.Leave(ctx, id); err != nil {
			b.say("app %d: could not leave: %v", id, err)
		} else {
			b.say("app %d: left before it began, with the stake", id)
		}
	}
	b.say("stopped")
	return nil
}

func (b *bot) say(format string, args ...any) {
	b.logging.Lock()
	defer b.logging.Unlock()
	b.log(fmt.Sprintf(format, args...))
}

// complainer logs an error unless it repeats the one before. Nil resets it.
func (b *bot) complainer(prefix string) func(error) {
	var last string
	return func(err error) {
		if err == nil {
			last = ""
		} else if err.Error() != last {
			last = err.Error()
			b.say("%s%s", prefix, last)
		}
	}
}
