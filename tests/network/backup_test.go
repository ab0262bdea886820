package network

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/tests/internal/harness"
)

type restored struct {
	SignedThrough uint64
	Replaced      string
}

func (n *node) backup(flags ...string) string {
	n.tb.Helper()
	path := scratch(n.tb)
	n.shell.OK(append(n.on("backup", path), flags...)...)
	return path
}

func TestE2ERestoreNeverRewindsWhatWasSigned(t *testing.T) {
	long(t)
	members := newTestnet(t, 1, 1)
	validator, follower := members[0], members[1]
	validator.start()
	game := validator.openGame()
	validator.stop()
	early := validator.backup("--keys-only")

	validator.start()
	validator.header(validator.head() + 2)
	require.Contains(t, validator.shell.Fails(1, validator.on("restore", early)...), "is locked")
	validator.stop()
	whole, signed := validator.backup(), read(t, validator.path("last-signed.json"))
	through := harness.JSON[restored](validator.shell, validator.on("restore", early)...).SignedThrough
	require.Equal(t, signed, read(t, validator.path("last-signed.json")))

	validator.refuses("cut short", "restore", cut(t, whole))
	validator.refuses("is damaged", "restore", flipped(t, whole))
	validator.refuses("not a Parlor backup", "restore", validator.path("keys.json"))
	follower.refuses("holds another node", "restore", whole)

	// The disk is lost. The backup is from after the last vote, so a floor below it is overruled.
	password := harness.File(t, string(read(t, validator.path("password"))))
	require.NoError(t, os.RemoveAll(validator.Dir))
	validator.refuses("--signed-through", "restore", whole)
	validator.shell.OK(validator.on("restore", whole, "--signed-through", "1")...)
	require.Equal(t, signed, read(t, validator.path("last-signed.json")))
	require.NoFileExists(t, validator.path("password"))
	validator.start("--password-file", password)
	validator.header(through + 2)
	require.Equal(t, game+1, validator.openGame())
}

func TestE2EFloorHoldsAValidatorBack(t *testing.T) {
	long(t)
	validator := newTestnet(t, 1, 0)[0]
	keys := validator.backup("--keys-only")
	validator.start()
	before := validator.header(2).Number.Uint64()

	// The copy is never started: it only shows the floor that a live node gives.
	floor := harness.JSON[restored](validator.shell, "restore", keys, "--datadir", t.TempDir(), "--rpc", validator.URL).SignedThrough
	require.GreaterOrEqual(t, floor, before+2)
	newTestnet(t, 1, 0)[0].refuses("that node is on network", "restore", "--rpc", validator.URL)
	validator.stop()
	head := validator.snapshot().Number

	require.NoError(t, os.Remove(validator.path("last-signed.json")))
	validator.refuses("see parlor restore --help", "node")
	validator.refuses("--signed-through", "restore")
	validator.shell.OK(validator.on("restore", "--signed-through", fmt.Sprint(head+5))...)
	validator.start()
	validator.Await("height regression")
	// Its log of the next height may already hold the votes that commit it.
	require.LessOrEqual(t, validator.head(), head+1)
}
