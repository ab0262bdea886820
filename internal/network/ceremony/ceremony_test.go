package ceremony

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// Operators are made once, since sealing their keys is slow.
var (
	scratch  string
	keys     [7]*home.Keys
	everyone = make(committee.Members, len(keys))
	made     = sync.OnceValue(func() (err error) {
		if scratch, err = os.MkdirTemp("", "parlor-ceremony-"); err != nil {
			return err
		}
		for i := range keys {
			name := fmt.Sprint("v", i)
			own, identity, err := home.Home(filepath.Join(scratch, name)).InitUnattended(name, home.DefaultSettings())
			if err != nil {
				return err
			}
			keys[i], everyone[i] = own, identity.Member
		}
		return nil
	})
)

func TestMain(m *testing.M) {
	defer func() { _ = os.RemoveAll(scratch) }()
	m.Run()
}

func start(t testing.TB, size int) *Ceremony {
	require.NoError(t, made())
	c, err := Start(t.TempDir(), everyone[:size:size], nil)
	require.NoError(t, err)
	return c
}

func each(t testing.TB, step func(*home.Keys) (string, error), members committee.Members) {
	t.Helper()
	for _, member := range members {
		_, err := step(keys[everyone.Index(member.ConsensusKey)])
		require.NoError(t, err, member.Name)
	}
}

// complete takes every step from the folder, as the commands do.
func complete(t testing.TB, started *Ceremony) committee.Handover {
	c, err := Open(started.Dir)
	require.NoError(t, err)
	require.NoError(t, c.Plan.Confirm(" "+started.Plan.Fingerprint().Hex()+"\n"))
	each(t, c.Deal, c.Plan.dealers())
	each(t, c.Finish, c.Plan.approvers())
	outcome, err := c.Outcome()
	require.NoError(t, err)
	return outcome
}

// signature is what the last quorum of a committee sign, checked against its key.
func signature(t *testing.T, c committee.Committee) []byte {
	message := []byte("block")
	var shares [][]byte
	for _, member := range c.Members[len(c.Members)-c.Members.Quorum():] {
		own, err := keys[everyone.Index(member.ConsensusKey)].Share(c)
		require.NoError(t, err)
		share, err := own.Sign(message)
		require.NoError(t, err)
		shares = append(shares, share)
	}
	group, err := c.Group()
	require.NoError(t, err)
	signed, err := group.Combine(shares)
	require.NoError(t, err)
	_, err = fair.VerifySeed(c.GroupKey(), message, signed)
	require.NoError(t, err)
	return signed
}

func TestFoundingGivesAKeyThatAQuorumCanSignWith(t *testing.T) {
	for _, size := range []int{1, 4, 7} {
		c := start(t, size)
		founders := complete(t, c).Term.Committee
		signature(t, founders)
		if size == 4 {
			assert.Equal(t, founders, complete(t, c).Term.Committee, "taking a step again must change nothing")
			assert.NotEqual(t, founders.GroupKey(), complete(t, start(t, size)).Term.Committee.GroupKey())
		}
	}
}

func TestResharingKeepsTheSignature(t *testing.T) {
	roster := committee.Roster{Network: common.Hash{1}, Current: complete(t, start(t, 1)).Term}
	want := signature(t, roster.Current.Committee)
	for i, change := range []Change{
		{Add: everyone[1:4]},
		{Remove: []string{"v0"}, Add: everyone[4:5]},
		{Remove: []string{"v1", "v3"}, Helping: []string{"v3"}, Add: everyone[5:7]},
		{Add: committee.Members{everyone[0], everyone[1], everyone[3]}},
		{Remove: []string{"v0", "v1", "v2", "v3", "v4", "v5"}, Helping: []string{"v0", "v2", "v3", "v5"}},
	} {
		change.Height = uint64(10 * (i + 1))
		c, err := Replace(t.TempDir(), roster, change)
		require.NoError(t, err)
		roster.Current = complete(t, c).Term
		assert.Equal(t, want, signature(t, roster.Current.Committee), "change %d", i)
	}
}

func TestImpossiblePlansAreRefused(t *testing.T) {
	founded := start(t, 4)
	roster := committee.Roster{BlockNumber: 100, Current: complete(t, founded).Term}
	impostor := everyone[4]
	impostor.Name = "v3"
	for cause, change := range map[string]Change{
		"too soon":          {Height: 102},
		"blocks off":        {Height: 250_101},
		`no validator "v9"`: {Height: 200, Remove: []string{"v9"}},
		"at least 3":        {Height: 200, Remove: []string{"v0", "v1"}},
		"same name or key":  {Height: 200, Add: everyone[:1]},
		"same name exactly": {Height: 200, Remove: []string{"v3"}, Helping: []string{"v3"}, Add: committee.Members{impostor}},
	} {
		_, err := Replace(t.TempDir(), roster, change)
		assert.ErrorContains(t, err, cause)
	}
	_, err := Start(founded.Dir, everyone, nil)
	assert.ErrorContains(t, err, "already holds a ceremony")
	assert.ErrorContains(t, founded.Plan.Confirm("0x01"), "holds plan")
	_, err = founded.Deal(keys[5])
	assert.ErrorContains(t, err, "not one of the dealers")
	_, err = founded.Finish(keys[5])
	assert.ErrorIs(t, err, errNoPart)
}
