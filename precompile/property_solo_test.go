package precompile_test

import (
	"cmp"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/fair/bets"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

var anyStake = rapid.SampledFrom([]zbc.Amount{minStake, 33_333_333, zbc.ZBC, 0, zbc.MaxAmount})

func (w *world) submitCreate(p *player, o zbc.CreateApp) {
	w.submit(p, o, apps.PackCreateApp(o.Game, o.Seats, wei(o.Stake), o.Opponent, o.Params))
}

func (w *world) placeBet(t *rapid.T) {
	stake := anyStake.Draw(t, "stake")
	w.submitCreate(anyPlayer.Draw(t, "bettor"), rapid.SampledFrom([]zbc.CreateApp{
		poolBet(bets.Dice, stake, 70), poolBet(bets.Coinflip, stake, 0), poolBet(bets.Roulette, stake, 4, 1), poolBet(bets.Roulette, stake, 0, 37),
	}).Draw(t, "bet"))
}

func (w *world) manageHouse(t *rapid.T) {
	n := rapid.IntRange(0, 8).Draw(t, "commitment")
	amount := wei(anyAmount.Draw(t, "amount"))
	w.submit(dan, nil, rapid.SampledFrom([][]byte{
		apps.PackFundBankroll(amount), apps.PackWithdrawBankroll(amount), publishing(commitment(n)), apps.PackWithdrawCommitments(commitments(n, n+2)),
	}).Draw(t, "action"))
}

// playMines opens a round, in which the house answers at random, true or not.
func (w *world) playMines(t *rapid.T) {
	p, n := anyPlayer.Draw(t, "player"), 100+int(w.AppCount())
	w.submit(dan, nil, publishing(commitment(n)))
	w.flush()
	w.submitCreate(p, minesBet(n, rapid.Uint8Range(1, mines.MaxMines).Draw(t, "mines"), anyStake.Draw(t, "stake")))
	w.flush()
	for range rapid.IntRange(0, 4).Draw(t, "turns") {
		id, pick := w.AppCount(), mines.Pick(rapid.Uint8Range(0, mines.Tiles).Draw(t, "tile"))
		for side, moves := range [][][]byte{{pick, mines.CashOut()}, {mines.CallSafe(), mines.Reveal(seedOf(n))}} {
			move := rapid.SampledFrom(moves).Draw(t, "move")
			w.submit([]*player{p, dan}[side], zbc.AppMove{App: id, Move: move}, apps.PackAppMove(id, move))
			w.flush()
		}
	}
}

// playSolo takes every action of the games of one seat, from commitment n on.
func (c *chain) playSolo(n int) {
	c.do(dan, apps.PackFundBankroll(wei(10*zbc.ZBC))).ok()
	c.do(dan, publishing(commitments(n, n+3)...)).ok()
	r := c.openRound(n, 24, minStake)
	r.hitMine()
	r = c.openRound(n+1, 3, minStake)
	r.survive(r.safe()[0])
	for _, data := range [][]byte{
		apps.PackGetApp(r.id), apps.PackLegalMoves(r.id), apps.PackGetMinesRound(r.id - 1), apps.PackResultOf(r.id - 1),
		apps.PackGetHouse(dan.bytes), apps.PackCommitmentsOf(dan.bytes, 256), apps.PackTermsOf(dan.bytes, commitment(n)),
		apps.PackVerifyMines(" A"+r.seed.Text(), clientSeed+" ", 0, 0, mines.Layout(r.seed, "", 0, 23), commitment(n)),
	} {
		c.call(stranger, data).ok()
	}
	r.force()
	r.outwait()
	c.claim(alice, r.id).ok()
	c.do(dan, apps.PackWithdrawCommitments(commitments(n, n+3))).ok()
	c.do(dan, apps.PackWithdrawBankroll(oneZBC)).ok()
	c.create(alice, poolBet(bets.Dice, zbc.ZBC, 95)).ok()
	c.create(alice, poolBet(bets.Roulette, zbc.ZBC, 5, 2)).ok()
	c.mine(2)
	c.call(stranger, apps.PackGetApp(c.AppCount())).ok()
}

// BenchmarkSoloFrames reports the worst price of work among the frames of these games.
func BenchmarkSoloFrames(b *testing.B) {
	c := newChain(b).linked()
	frames := c.frames(func() {
		c.playSolo(0)
		c.do(dan, publishing(commitments(9, 73)...)).ok()
		c.call(stranger, apps.PackCommitmentsOf(dan.bytes, 256)).ok()
	})
	quickest := make([]time.Duration, len(frames))
	for b.Loop() {
		for i, frame := range frames {
			start := time.Now()
			_, _ = precompile.Contract{}.Run(frame)
			took := time.Since(start)
			quickest[i] = min(cmp.Or(quickest[i], took), took)
		}
	}
	worst := math.Inf(1)
	for i, frame := range frames {
		worst = min(worst, float64(precompile.Contract{}.RequiredGas(frame))*1000/float64(quickest[i]))
	}
	b.ReportMetric(worst, "gas/µs")
}
