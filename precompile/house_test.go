package precompile_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/zbc"
)

// Dan is the house, on these terms.
const (
	bankroll   = 60 * zbc.ZBC
	minStake   = zbc.ZBC / 100
	maxStake   = 10 * zbc.ZBC
	multiplier = 2500
	houseClock = 10
)

func seedOf(n int) mines.Seed { return mines.Seed{0xee, byte(n >> 8), byte(n)} }

func commitments(from, to int) (list [][32]byte) {
	for n := from; n < to; n++ {
		list = append(list, mines.Commit(seedOf(n).Text()))
	}
	return list
}

func commitment(n int) [32]byte { return commitments(n, n+1)[0] }

func publishing(list ...[32]byte) []byte {
	return apps.PackPublishCommitments(list, wei(minStake), wei(maxStake), multiplier, houseClock)
}

// withHouse gives Dan a bankroll and the commitments 0 to 3.
func (c *chain) withHouse() *chain {
	c.do(dan, apps.PackFundBankroll(wei(bankroll))).emits(abi.AppsBankrollFunded{AccountId: dan.id, Amount: wei(bankroll)})
	c.do(dan, publishing(commitments(0, 4)...)).emits(abi.AppsCommitmentsPublished{
		HouseId: dan.id, House: dan.bytes, Commitments: commitments(0, 4),
		MinStake: wei(minStake), MaxStake: wei(maxStake), MaxMultiplier: multiplier, Clock: houseClock,
	})
	return c
}

func (c *chain) house() *api.House { return c.House(dan.account, api.MaxUnusedCommitments) }

// audited checks all the money so far against the logs.
func (c *chain) audited() { newBooks(c).audit(everyAccount) }

func TestAHouseKeepsItsBankrollAndItsQueue(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		c.withHouse().create(alice, minesBet(0, 3, zbc.ZBC)).ok()
		c.mine(1)
		c.do(dan, apps.PackPublishCommitments(commitments(4, 5), oneZBC, oneZBC, 200, 0)).ok()
		c.do(dan, apps.PackWithdrawCommitments(commitments(0, 2))).emits(abi.AppsCommitmentsWithdrawn{HouseId: dan.id, Commitments: commitments(1, 2)})

		usual := api.Terms{MinStake: minStake, MaxStake: maxStake, MaxMultiplier: multiplier, Clock: houseClock}
		require.Equal(t, &api.House{
			Account: dan.account, Bankroll: 36 * zbc.ZBC, Reserved: 25 * zbc.ZBC, Unused: 3, OpenRounds: 1,
			Commitments: []common.Hash{commitment(2), commitment(3), commitment(4)},
			Terms:       []api.Terms{usual, usual, {MinStake: zbc.ZBC, MaxStake: zbc.ZBC, MaxMultiplier: 200, Clock: 240}},
		}, c.house())
		require.Equal(t, describe(abi.GetHouseOutput{Bankroll: wei(36 * zbc.ZBC), Reserved: wei(25 * zbc.ZBC), Unused: 3, OpenRounds: 1}),
			describe(view(c, apps.PackGetHouse(dan.bytes), apps.UnpackGetHouse)))
		require.ElementsMatch(t, commitments(2, 5), view(c, apps.PackCommitmentsOf(dan.bytes, 99), apps.UnpackCommitmentsOf))
		require.Len(t, view(c, apps.PackCommitmentsOf(dan.bytes, 1), apps.UnpackCommitmentsOf), 1)
		for n, status := range []uint8{2, 3, 1, 1, 1, 0} {
			require.Equal(t, status, view(c, apps.PackTermsOf(dan.bytes, commitment(n)), apps.UnpackTermsOf).Status)
		}

		c.do(dan, apps.PackWithdrawBankroll(wei(37*zbc.ZBC))).
			refused(abi.AppsInsufficientBankroll{House: dan.bytes, Bankroll: wei(36 * zbc.ZBC), Needed: wei(37 * zbc.ZBC)})
		c.do(dan, apps.PackWithdrawBankroll(wei(36*zbc.ZBC))).emits(abi.AppsBankrollWithdrawn{AccountId: dan.id, Amount: wei(36 * zbc.ZBC)})
		c.audited()
	})
}

func TestACommitmentIsPublishedOnceEver(t *testing.T) {
	c := newChain(t).withHouse()
	c.openRound(0, 3, zbc.ZBC).hitMine()
	c.do(dan, apps.PackWithdrawCommitments(commitments(1, 2))).ok()
	for n := range 3 { // revealed, withdrawn and unused
		c.do(dan, publishing(commitment(9), commitment(n))).refused(abi.AppsCommitmentRepeated{Commitment: commitment(n)})
	}
	c.do(dan, publishing(commitment(9), commitment(9))).refused(abi.AppsCommitmentRepeated{Commitment: commitment(9)})
	// A copy blocks nobody.
	c.do(bob, publishing(commitment(9))).ok()
	c.do(dan, publishing(commitment(9))).ok()
}

func TestBadTermsAndCountsAreRefused(t *testing.T) {
	c := newChain(t).linked()
	terms := func(least, most *big.Int, multiplier, clock uint32) *receipt {
		return c.do(dan, apps.PackPublishCommitments(commitments(0, 1), least, most, multiplier, clock))
	}
	stakes := abi.AppsBadTerms{Reason: "the least stake must be above 0, and no more than the greatest"}
	terms(common.Big0, oneZBC, 200, 0).refused(stakes)
	terms(wei(2*zbc.ZBC), oneZBC, 200, 0).refused(stakes)
	terms(oneZBC, oneZBC, 103, 0).refused(abi.AppsBadTerms{Reason: "the greatest multiplier counts hundredths, and must be at least 104"})
	terms(oneZBC, oneZBC, 200, 9).refused(abi.AppsBadClock{Clock: 9, Least: 10, Most: 1<<24 - 1})
	c.do(dan, publishing()).refused(abi.AppsBadCommitmentCount{Count: 0, Most: 64})
	c.do(dan, publishing(commitments(0, 65)...)).refused(abi.AppsBadCommitmentCount{Count: 65, Most: 64})
	c.do(dan, apps.PackWithdrawCommitments(commitments(0, 1))).refused(abi.AppsUnknownCommitment{House: dan.bytes, Commitment: commitment(0)})

	for from := 0; from < 256; from += 64 {
		c.viaEVM = from > 64
		c.do(dan, publishing(commitments(from, from+64)...)).ok()
	}
	c.do(dan, publishing(commitment(256))).refused(abi.AppsTooManyCommitments{Most: 256})
	require.Equal(t, commitments(0, 256), view(c, apps.PackCommitmentsOf(dan.bytes, 256), apps.UnpackCommitmentsOf))
}

func TestASessionKeyCanAnswerButNotOfferOrTakeTheBankroll(t *testing.T) {
	c := newChain(t).linked().withHouse()
	c.link(dan, dan.address, zbc.ScopePlay, 0).ok()
	for _, data := range [][]byte{
		publishing(commitment(9)), apps.PackWithdrawCommitments(commitments(0, 1)), apps.PackFundBankroll(oneZBC), apps.PackWithdrawBankroll(oneZBC),
	} {
		c.do(dan, data).refused(abi.AppsScopeTooNarrow{Caller: dan.address})
	}
	c.openRound(0, 3, zbc.ZBC).hitMine()
}

func TestAddressesCanBeHouseAndPlayer(t *testing.T) {
	c := newChain(t)
	c.viaEVM = true
	c.pay(dan.address, wei(bankroll), apps.PackFundBankroll(wei(bankroll))).ok()
	c.do(dan, publishing(commitment(0))).ok()
	c.pay(alice.address, oneZBC, apps.PackCreateApp(mines.Game, 1, oneZBC, dan.own.Bytes(), minesBet(0, 24, zbc.ZBC).Params)).ok()
	r := round{c, 1, seedOf(0), mines.Layout(seedOf(0), clientSeed, 0, 24)}
	r.pick(r.safe()[0])
	r.reveal().ok()
	require.Equal(t, 2475*zbc.ZBC/100, c.balance(alice.own))
	require.Equal(t, []zbc.Account{alice.own}, c.app(1).Seats)
	require.Equal(t, dan.own, *c.app(1).House)
	require.Equal(t, [][]byte{alice.own.Bytes()}, view(c, apps.PackResultOf(1), apps.UnpackResultOf).Winners)
	c.audited()
}
