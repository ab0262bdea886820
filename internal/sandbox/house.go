package sandbox

import (
	"context"
	"errors"

	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/internal/house"
	"github.com/parlor-chain/parlor/zbc"
)

// OpenHouse runs a Mines house until Close, and returns its account once it
// offers rounds. A clock of 0 is the chain's own.
func (s *Sandbox) OpenHouse(ctx context.Context, clock uint32) (zbc.Account, error) {
	const queue = 4 // plenty for one player, and quick to seal
	ready, stopped := make(chan struct{}), make(chan struct{})
	config := house.Config{MaxStake: 100 * zbc.ZBC, MaxMultiplier: 1000 * mines.MultiplierUnit, Clock: clock, Queue: queue}
	config.Ready = func() { close(ready) }

	running, stop := context.WithCancel(ctx)
	var failure error
	go func() {
		defer close(stopped)
		failure = house.RunDev(running, s.Players[0].Client(), config)
	}()
	s.closers = append(s.closers, func() error {
		stop()
		<-stopped
		return failure
	})
	select {
	case <-ready:
		return house.DevAccount(), nil
	case <-stopped:
		return zbc.Account{}, errors.Join(errors.New("the house did not open"), ctx.Err())
	}
}
